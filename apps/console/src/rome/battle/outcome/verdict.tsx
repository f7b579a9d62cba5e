import { tellEnding } from '@annales/rome';
import type { ReactElement } from 'react';
import laurels from '~icons/game-icons/laurels';
import scales from '~icons/game-icons/scales';
import { Icon } from '../../../frame/icon';
import { Crest } from '../crest';
import type { BattleRecord } from '../record';
import styles from './verdict.module.css';

export function Verdict({ record }: { readonly record: BattleRecord }): ReactElement {
  const { result } = record.ending;
  const victor = result === 'draw' ? undefined : record.banners[result];
  return (
    <div className={styles.verdict}>
      <span className={styles.wreath}>
        <Icon svg={victor ? laurels : scales} />
        {victor && (
          <span className={styles.victor}>
            <Crest banner={victor} />
          </span>
        )}
      </span>
      <p className={styles.title}>{victor ? `The ${victor.name} win` : 'Neither side wins'}</p>
      <p className={styles.consequence}>{consequenceOf(record)}</p>
    </div>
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
