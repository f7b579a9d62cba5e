import { memo, type ReactElement, useState } from 'react';
import quill from '~icons/game-icons/quill-ink';
import { Button } from '../../../frame/button';
import { CloseButton } from '../../../frame/close-button';
import { Icon } from '../../../frame/icon';
import { Refusal } from '../../../frame/states';
import type { DraftArmy, DraftUnit } from '../draft';
import type { Fault } from '../fault';
import { roughly } from '../typing';
import styles from './editor.module.css';
import type { Kit } from './kits';

export type AmendArmy = (change: (army: DraftArmy) => DraftArmy) => void;

const FIELD_NAMES: Readonly<Partial<Record<string, string>>> = { name: 'Name', count: 'Count' };

function tellFault({ path, message }: Fault, { fieldAt, noun }: Kit): string {
  return `${FIELD_NAMES[path[0] ?? ''] ?? fieldAt(path) ?? `This ${noun}`} ${message}`;
}

interface UnitRowProps {
  readonly unit: DraftUnit;
  readonly kit: Kit;
  readonly colour: string;
  readonly fault?: Fault;
  readonly amend: AmendArmy;
}

/** Memoised, so that typing in one row of five hundred renders that row alone. */
export const UnitRow = memo(function UnitRow({
  unit,
  kit,
  colour,
  fault,
  amend,
}: UnitRowProps): ReactElement {
  const [editing, setEditing] = useState(false);
  const faulty = fault?.path[0];
  const replaceWith = (...units: DraftUnit[]): void =>
    amend((army) => ({ ...army, units: army.units.flatMap((one) => (one.key === unit.key ? units : one)) }));
  const setCount = (count: string): void => replaceWith({ ...unit, figures: { ...unit.figures, count } });
  const count = Math.round(roughly(unit.figures.count));
  return (
    <li aria-label={unit.name} className={styles.unit}>
      <kit.Card unit={unit} colour={colour} hasAbilities={kit.hasAbilities} />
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
      <Refusal>{fault && tellFault(fault, kit)}</Refusal>
      {editing && (
        <kit.Form unit={unit} fault={fault} hasAbilities={kit.hasAbilities} onChange={replaceWith} />
      )}
    </li>
  );
});
