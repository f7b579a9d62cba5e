import { BATTLE_SIDES } from '@annales/rome';
import type { ReactElement } from 'react';
import { OutcomeGroup } from '../../../inspector/outcome';
import { PRESENTATIONS } from '../presentations';
import type { BattleRecord } from '../record';
import { Likelihood } from './likelihood';
import { Verdict } from './verdict';
import { Withheld } from './withheld';

export function Outcome({ record }: { readonly record: BattleRecord }): ReactElement {
  const { Losses } = PRESENTATIONS[record.battle.resolver];
  return (
    <OutcomeGroup>
      <Verdict record={record} />
      {record.withheld ? <Withheld /> : <Likelihood record={record} />}
      {BATTLE_SIDES.map((side) => (
        <Losses key={side} record={record} side={side} />
      ))}
    </OutcomeGroup>
  );
}
