import type { Colour, Score } from '@annales/territorium';
import type { ReactElement } from 'react';
import { modifierName } from '../wording';
import { isCapped } from '../workings';
import styles from './phase.module.css';

interface ScorePlateProps {
  readonly side: Colour;
  /** Before the first round there are only the modifiers. */
  readonly score: Score | Pick<Score, 'modifiers'>;
  readonly won: boolean;
}

/** A side's number in a round, over the sum that made it. */
export function ScorePlate({ side, score, won }: ScorePlateProps): ReactElement {
  const rolled = 'roll' in score ? score : undefined;
  return (
    <div className={styles.plate} data-won={won}>
      <p className={styles.number}>
        {rolled?.number ?? '?'} {rolled && isCapped(rolled) && <small>capped</small>}
      </p>
      <dl className={styles.sum}>
        <div>
          <dt>roll</dt>
          <dd>{rolled?.roll ?? '0–99'}</dd>
        </div>
        {score.modifiers.map((modifier) => (
          <div key={modifier.source}>
            <dt>{modifierName(modifier, side)}</dt>
            <dd>+{modifier.amount}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
