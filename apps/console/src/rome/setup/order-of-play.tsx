import { FACTIONS } from '@annales/rome';
import type { ReactElement } from 'react';
import { Button } from '../../frame/button';
import { Roundel } from '../heraldry';
import styles from './order-of-play.module.css';
import { movedUp, type Player, PLAYER_NAMES, type Seating } from './seating';

interface OrderOfPlayProps {
  readonly seats: readonly Seating[];
  readonly onChange: (seats: readonly Seating[]) => void;
}

export function OrderOfPlay({ seats, onChange }: OrderOfPlayProps): ReactElement {
  return (
    <ol className={styles.seats}>
      {seats.map((seat, place) => {
        const name = FACTIONS.find(({ id }) => id === seat.side)?.name ?? seat.side;
        return (
          <li key={seat.side} className={styles.seat}>
            <Roundel faction={seat.side} />
            <span className={styles.name}>{name}</span>
            {place > 0 && (
              <Button
                variant="quiet"
                size="small"
                aria-label={`Move ${name} earlier`}
                onClick={() => onChange(movedUp(seats, seat))}
              >
                <span className={styles.earlier} />
              </Button>
            )}
            <select
              aria-label={`Who plays ${name}`}
              value={seat.player}
              onChange={({ target }) =>
                onChange(seats.with(place, { ...seat, player: target.value as Player }))
              }
            >
              {Object.entries(PLAYER_NAMES).map(([player, label]) => (
                <option key={player} value={player}>
                  {label}
                </option>
              ))}
            </select>
          </li>
        );
      })}
    </ol>
  );
}
