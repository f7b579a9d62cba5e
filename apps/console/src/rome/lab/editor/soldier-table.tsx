import { FULL_HEALTH, FULL_MORALE, MORALE_STEP, RANKS } from '@annales/rome/veterans';
import { type ReactElement, useState } from 'react';
import { HeldDisclosure } from '../../../inspector/disclosure';
import { type Fault, faultIn } from '../fault';
import { commonTo, type DraftSoldier, type DraftSquad, menOf } from '../squad-draft';
import styles from './soldier-table.module.css';

export const CONDITIONS = {
  rank: 'Rank',
  health: 'Health',
  morale: 'Morale',
  endurance: 'Endurance',
} as const;

const MIXED = 'Mixed';

function stepsDown(most: number, step: number): number[] {
  return Array.from({ length: most / step + 1 }, (_, place) => most - place * step);
}

const LISTS = [
  ['rank', RANKS.map((name, rank) => ({ value: rank, name }))],
  ['health', stepsDown(FULL_HEALTH, 1).map((value) => ({ value, name: String(value) }))],
  ['morale', stepsDown(FULL_MORALE, MORALE_STEP).map((value) => ({ value, name: `${value}%` }))],
] as const;

interface SoldierTableProps {
  readonly squad: DraftSquad;
  readonly fault?: Fault;
  readonly onChange: (men: DraftSoldier[]) => void;
}

export function SoldierTable({ squad, fault, onChange }: SoldierTableProps): ReactElement {
  const men = menOf(squad);
  const common = commonTo(men.length > 0 ? men : squad.men);
  const [open, setOpen] = useState(Object.keys(common).length < Object.keys(CONDITIONS).length);
  const amend = (changes: Partial<DraftSoldier>, only?: number): void =>
    onChange(squad.men.map((man, place) => ((only ?? place) === place ? { ...man, ...changes } : man)));
  return (
    <div className={styles.table}>
      <div aria-hidden className={styles.headings}>
        <span />
        {Object.values(CONDITIONS).map((name) => (
          <span key={name}>{name}</span>
        ))}
      </div>
      <Row
        heading="All"
        who="all soldiers"
        man={common}
        faulty={open ? undefined : fault?.path[1]}
        onChange={amend}
      />
      <HeldDisclosure summary="Each soldier" open={open} onToggle={() => setOpen(!open)}>
        {men.map((man, place) => (
          <Row
            key={place}
            heading={String(place + 1)}
            who={`soldier ${place + 1}`}
            man={man}
            faulty={faultIn(fault, place)?.path[0]}
            onChange={(changes) => amend(changes, place)}
          />
        ))}
      </HeldDisclosure>
    </div>
  );
}

interface RowProps {
  readonly heading: string;
  readonly who: string;
  readonly man: Partial<DraftSoldier>;
  readonly faulty?: string;
  readonly onChange: (changes: Partial<DraftSoldier>) => void;
}

function Row({ heading, who, man, faulty, onChange }: RowProps): ReactElement {
  return (
    <div className={styles.row}>
      <b aria-hidden>{heading}</b>
      {LISTS.map(([figure, choices]) => (
        <select
          key={figure}
          aria-label={`${CONDITIONS[figure]} of ${who}`}
          value={man[figure] ?? MIXED}
          onChange={({ target }) => onChange({ [figure]: target.value })}
        >
          {man[figure] === undefined && <option disabled>{MIXED}</option>}
          {choices.map(({ value, name }) => (
            <option key={value} value={value}>
              {name}
            </option>
          ))}
        </select>
      ))}
      <input
        type="text"
        inputMode="numeric"
        autoComplete="off"
        aria-label={`${CONDITIONS.endurance} of ${who}`}
        aria-invalid={faulty === 'endurance'}
        placeholder={man.endurance === undefined ? MIXED : undefined}
        value={man.endurance ?? ''}
        onChange={({ target }) => onChange({ endurance: target.value })}
      />
    </div>
  );
}
