import { type BattleEnding, tellEnding } from '@annales/rome';
import type { ReactElement } from 'react';
import { Proclamation } from '../../../inspector/proclamation';
import { Crest } from '../crest';
import { PRESENTATIONS } from '../presentations';
import type { BattleRecord } from '../record';

export function Verdict({ record }: { readonly record: BattleRecord }): ReactElement {
  const { result } = record.ending;
  const victor = result === 'draw' ? undefined : record.banners[result];
  return (
    <Proclamation
      victor={victor && <Crest banner={victor} />}
      title={victor ? `The ${victor.name} win` : 'Neither side wins'}
    >
      {consequenceOf(record)}
    </Proclamation>
  );
}

function consequenceOf({ battle, ending, province, banners }: BattleRecord): string {
  const { garrisonBeaten, drawn } = PRESENTATIONS[battle.resolver].wording;
  switch (ending.result) {
    case 'attacker':
      return `${province ?? 'The province'} falls. ${garrisonBeaten}`;
    case 'defender':
      return `${province ?? 'The province'} holds. ${retreatOf(ending, banners.attacker.name)}`;
    case 'draw':
      return drawn ?? tellEnding(ending);
  }
}

function retreatOf({ attacker }: BattleEnding, name: string): string {
  const isWipedOut = attacker.every(({ soldiers }) => soldiers === 0);
  return isWipedOut ? `None of the ${name} comes back.` : `What is left of the ${name} falls back.`;
}
