import { centreCount, isEliminated, type Situation, unitCount } from '@annales/diplomacy';
import { counted } from '@annales/engine';
import type { ReactElement, ReactNode } from 'react';
import { Unseen } from '../../frame/visually-hidden';
import { Emblem } from '../map';
import styles from './tallies.module.css';

export interface Standing {
  readonly words: string;
  /** Stands for the words on a phone. */
  readonly sign?: ReactNode;
}

interface TalliesProps {
  readonly situation: Situation;
  readonly own?: string;
  /** Without it, each power's units are counted. */
  readonly standingOf?: (power: string) => Standing;
  readonly onChoose: () => void;
}

/** Every power's supply centres, along the foot of the screen. */
export function Tallies({ situation, own, standingOf, onChoose }: TalliesProps): ReactElement {
  return (
    <ul aria-label="Supply centres" className={styles.tallies}>
      {situation.board.powers.map(({ id, name }) => {
        const { words, sign } = standingOf?.(id) ?? { words: counted(unitCount(situation, id), 'unit') };
        return (
          <li key={id} data-own={id === own || undefined} data-out={isEliminated(situation, id) || undefined}>
            <button type="button" onClick={onChoose}>
              <span className={styles.emblem}>
                <Emblem side={id} size="100%" />
                {sign && <span className={styles.sign}>{sign}</span>}
              </span>
              <strong>{centreCount(situation, id)}</strong>
              <Unseen> centres: </Unseen>
              <span className={styles.words}>
                {name} <small>{words}</small>
              </span>
            </button>
          </li>
        );
      })}
    </ul>
  );
}
