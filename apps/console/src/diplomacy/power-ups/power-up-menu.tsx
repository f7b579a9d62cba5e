import type { ReactElement } from 'react';
import { Button } from '../../frame/button';
import type { Desk } from '../desk/desk';
import type { Draft } from '../ordering/draft';
import type { Ordering } from '../ordering/ordering';
import styles from '../ordering/ordering.module.css';
import { powerUpMenuOf } from './choices';
import { PowerUpIcon } from './power-up-icon';

interface PowerUpMenuProps {
  readonly desk: Desk;
  readonly draft: Draft;
  readonly ordering: Ordering;
}

/** The power-ups that a province can take. Pressing one that is played there takes it back. */
export function PowerUpMenu({ desk, draft, ordering }: PowerUpMenuProps): ReactElement | null {
  const { hand } = desk;
  const menu = powerUpMenuOf(desk, draft.at);
  if (!hand || menu.length === 0) return null;
  return (
    <div role="group" aria-label="Power-ups" className={styles.menu}>
      {menu.map(({ kind, choice }) => {
        const isPlayed = hand.played.some((played) => played.kind === kind && played.at === draft.at);
        const isAsked = kind === 'march' && draft.isMarch === true;
        const withdraw = (): void => {
          hand.withdraw(kind);
          ordering.cancel();
        };
        return (
          <Button
            key={kind}
            size="small"
            aria-pressed={isPlayed || isAsked}
            onClick={isPlayed ? withdraw : () => ordering.choose(choice)}
          >
            <PowerUpIcon kind={kind} /> {choice.label}
          </Button>
        );
      })}
    </div>
  );
}
