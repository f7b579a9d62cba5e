import { tellEnding } from '@annales/rome';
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
  const { garrisonBeaten } = PRESENTATIONS[battle.resolver].wording;
  switch (ending.result) {
    case 'attacker':
      return `${province ?? 'The province'} falls. ${garrisonBeaten}`;
    case 'defender':
      return `${province ?? 'The province'} holds. What is left of the ${banners.attacker.name} falls back.`;
    case 'draw':
      return tellEnding(ending);
  }
}
