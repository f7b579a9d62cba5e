import { tellEnding } from '@annales/rome';
import type { ReactElement } from 'react';
import { Proclamation } from '../../../inspector/proclamation';
import { Crest } from '../crest';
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

function consequenceOf({ ending, province, banners }: BattleRecord): string {
  switch (ending.result) {
    case 'attacker':
      return `${province ?? 'The province'} falls. What is left of its garrison is overrun and lost.`;
    case 'defender':
      return `${province ?? 'The province'} holds. What is left of the ${banners.attacker.name} falls back.`;
    case 'draw':
      return tellEnding(ending);
  }
}
