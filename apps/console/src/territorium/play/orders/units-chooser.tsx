import type { ReactElement } from 'react';
import { Range } from '../../../frame/range';
import { Segmented } from '../../../frame/segmented';
import { useLetter } from '../use-letter';
import { type PlannedMarch, usualUnits } from './march';
import styles from './orders.module.css';

interface UnitsChooserProps {
  readonly march: PlannedMarch;
  readonly onChange: (units: number) => void;
  readonly onConfirm: () => void;
}

export function UnitsChooser({ march, onChange, onConfirm }: UnitsChooserProps): ReactElement | null {
  const { source, units, most } = march;
  const half = Math.max(1, Math.floor(source.ready / 2));
  useLetter('h', () => onChange(half));
  if (most === 1) return null;

  // Where two shares come to the same number, the later name stands.
  const shares = new Map([
    [half, 'Half'],
    [usualUnits(source), 'All but one'],
    [1, 'One'],
    [source.ready, source.ready === source.units ? 'All' : 'All rested'],
  ]);
  const choices = [...shares]
    .filter(([share]) => share <= most)
    .sort(([one], [other]) => one - other)
    .map(([share, label]) => ({ value: String(share), label }));
  return (
    <>
      <label className={styles.slider}>
        Units
        <Range
          min={1}
          max={most}
          value={units}
          onChange={onChange}
          onKeyDown={({ key, repeat }) => key === 'Enter' && !repeat && onConfirm()}
        />
        <strong aria-hidden>{units}</strong>
      </label>
      <Segmented
        label="Share of the army"
        choices={choices}
        value={shares.has(units) ? String(units) : undefined}
        onChange={(share) => onChange(Number(share))}
      />
    </>
  );
}
