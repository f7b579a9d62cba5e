import { FACTIONS, yearOf } from '@annales/rome';
import type { ReactElement } from 'react';
import type { DigestProps } from '../game-entry';
import styles from './digest.module.css';
import { Roundel } from './heraldry';
import { unbroken } from './wording';

const MOST_NAMED = 3;

export function Digest({ sides, turn }: DigestProps): ReactElement {
  const named = sides.slice(0, MOST_NAMED);
  return (
    <span>
      {named.map((side) => (
        <span key={side}>
          <span className={styles.side}>
            <Roundel faction={side} size="1.25em" />
            &nbsp;{FACTIONS.find(({ id }) => id === side)?.name ?? side}
          </span>
          {' · '}
        </span>
      ))}
      {sides.length > MOST_NAMED && `${sides.length - MOST_NAMED} more · `}
      {unbroken(yearOf(Math.max(1, turn)))}
    </span>
  );
}
