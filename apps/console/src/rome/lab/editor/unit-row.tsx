import { ABILITY_NOTES } from '@annales/rome';
import { memo, type ReactElement, useState } from 'react';
import quill from '~icons/game-icons/quill-ink';
import { Button } from '../../../frame/button';
import { CloseButton } from '../../../frame/close-button';
import { Icon } from '../../../frame/icon';
import { Refusal } from '../../../frame/states';
import { UnitCard } from '../../units/unit-card';
import { type DraftArmy, type DraftUnit, previewOf, roughly, STATISTIC_NAMES, STATISTICS } from '../draft';
import type { Fault } from '../fault';
import styles from './editor.module.css';
import { UnitForm } from './unit-form';

export type AmendArmy = (change: (army: DraftArmy) => DraftArmy) => void;

const FIELD_NAMES: Readonly<Partial<Record<string, string>>> = {
  ...STATISTICS,
  name: 'Name',
  count: 'Count',
};

function particularsOf({ figures, abilities }: DraftUnit): string {
  const shown = STATISTIC_NAMES.filter((name) => name !== 'soldiers' && roughly(figures[name]) > 0);
  const statistics = shown.map((name) => `${STATISTICS[name]}\u00a0${figures[name]}`);
  return [...statistics, ...abilities.map((ability) => ABILITY_NOTES[ability].name)].join(' · ');
}

interface UnitRowProps {
  readonly unit: DraftUnit;
  readonly colour: string;
  readonly fault?: Fault;
  readonly amend: AmendArmy;
}

/** Memoised, so that typing in one row of five hundred renders that row alone. */
export const UnitRow = memo(function UnitRow({ unit, colour, fault, amend }: UnitRowProps): ReactElement {
  const [editing, setEditing] = useState(false);
  const faulty = fault?.path[0];
  const replaceWith = (...units: DraftUnit[]): void =>
    amend((army) => ({ ...army, units: army.units.flatMap((one) => (one.key === unit.key ? units : one)) }));
  const setCount = (count: string): void => replaceWith({ ...unit, figures: { ...unit.figures, count } });
  const count = Math.round(roughly(unit.figures.count));
  return (
    <li aria-label={unit.name} className={styles.unit}>
      <UnitCard compact className={styles.card} unit={previewOf(unit)} colour={colour}>
        <span className={styles.particulars}>{particularsOf(unit)}</span>
      </UnitCard>
      <span className={styles.count}>
        <Button
          size="small"
          aria-label="One fewer"
          disabled={count <= 1}
          onClick={() => setCount(String(count - 1))}
        >
          −
        </Button>
        <input
          type="text"
          inputMode="numeric"
          autoComplete="off"
          aria-label="Count"
          aria-invalid={faulty === 'count'}
          value={unit.figures.count}
          onChange={({ target }) => setCount(target.value)}
        />
        <Button size="small" aria-label="One more" onClick={() => setCount(String(count + 1))}>
          +
        </Button>
      </span>
      <Button
        variant="quiet"
        size="small"
        aria-label="Edit"
        title="Edit"
        aria-expanded={editing}
        onClick={() => setEditing(!editing)}
      >
        <Icon svg={quill} />
      </Button>
      <CloseButton label="Remove" onClick={() => replaceWith()} />
      <Refusal>{fault && `${FIELD_NAMES[faulty ?? ''] ?? 'This unit'} ${fault.message}`}</Refusal>
      {editing && <UnitForm unit={unit} faulty={faulty} onChange={replaceWith} />}
    </li>
  );
});
