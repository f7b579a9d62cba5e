import { BATTLE_SIDES } from '@annales/rome';
import type { ReactElement } from 'react';
import type { BattleRecord } from '../record';
import { Likelihood } from './likelihood';
import { Losses } from './losses';
import styles from './outcome.module.css';
import { Verdict } from './verdict';

export function Outcome({ record }: { readonly record: BattleRecord }): ReactElement {
  return (
    <div role="group" aria-label="Outcome" className={styles.outcome}>
      <Verdict record={record} />
      <Likelihood record={record} />
      {BATTLE_SIDES.map((side) => (
        <Losses key={side} record={record} side={side} />
      ))}
    </div>
  );
}
