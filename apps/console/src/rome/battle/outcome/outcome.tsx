import { BATTLE_SIDES } from '@annales/rome';
import type { ReactElement } from 'react';
import { OutcomeGroup } from '../../../inspector/outcome';
import type { BattleRecord } from '../record';
import { Likelihood } from './likelihood';
import { Losses } from './losses';
import { Verdict } from './verdict';

export function Outcome({ record }: { readonly record: BattleRecord }): ReactElement {
  return (
    <OutcomeGroup>
      <Verdict record={record} />
      <Likelihood record={record} />
      {BATTLE_SIDES.map((side) => (
        <Losses key={side} record={record} side={side} />
      ))}
    </OutcomeGroup>
  );
}
