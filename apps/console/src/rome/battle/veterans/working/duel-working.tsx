import { type DuelAccount, type Duellist, duellistName, explainPoints } from '@annales/rome/veterans';
import type { CSSProperties, ReactElement } from 'react';
import { describeSoldier, SoldierFigure } from '../../../veterans/squad';
import type { RecordProps } from '../../presentation';
import styles from './duel.module.css';
import { RangeBar } from './range-bar';

interface DuelWorkingProps extends RecordProps {
  readonly duel: DuelAccount;
}

/** What each man brought, the three ranges that this made, and where the roll fell. */
export function DuelWorking({ record, duel }: DuelWorkingProps): ReactElement {
  return (
    <div role="group" aria-label="Working of the duel" className={styles.duel}>
      <Soldier record={record} duel={duel} role="striker" />
      <Soldier record={record} duel={duel} role="target" />
      <RangeBar duel={duel} banners={record.banners} />
    </div>
  );
}

function Soldier({
  record,
  duel,
  role,
}: DuelWorkingProps & { readonly role: 'striker' | 'target' }): ReactElement {
  const duellist = duel[role];
  const { value, formula, remarks } = explainPoints(record.battle, duel, role);
  const [factors, ...tolls] = remarks;
  return (
    <div
      className={styles.soldier}
      style={{ '--colour': record.banners[duellist.side].colour } as CSSProperties}
    >
      <Change duellist={duellist} />
      <div>
        <p>
          <b>{duellistName(record.battle, duellist)}</b>{' '}
          <span className={styles.soft}>
            of <bdi>{record.labelOf(duellist.unit)}</bdi>, the {role}
          </span>
        </p>
        <p>
          <b>points {value}</b> = {formula} <span className={styles.soft}>({factors})</span>
        </p>
        <ul aria-label="Toll" className={styles.tolls}>
          {(tolls.length > 0 ? tolls : ['no toll']).map((toll) => (
            <li key={toll}>{toll}</li>
          ))}
        </ul>
      </div>
    </div>
  );
}

function Change({ duellist: { before, after } }: { readonly duellist: Duellist }): ReactElement {
  const description = `Before: ${describeSoldier(before)}. After: ${describeSoldier(after)}.`;
  return (
    <span role="img" aria-label={description} className={styles.change}>
      <SoldierFigure decorative soldier={before} />›<SoldierFigure decorative soldier={after} />
    </span>
  );
}
