import type { Seat } from '@annales/client';
import type { ReactElement } from 'react';
import { useCompany } from '../table/company';
import styles from './seats.module.css';

/** Whether another person has the game open. */
export function PresenceMark({ seat }: { readonly seat: Seat }): ReactElement | null {
  const { game } = useCompany();
  if (seat.kind !== 'human' || seat.mine) return null;
  const isHere = game.presence.sides.includes(seat.side);
  return (
    <span className={styles.presence} data-here={isHere || undefined}>
      {isHere ? 'here' : 'away'}
    </span>
  );
}
