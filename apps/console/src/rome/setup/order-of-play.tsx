import { FACTIONS } from '@annales/rome';
import type { ReactElement } from 'react';
import { Button } from '../../frame/button';
import { Segmented } from '../../frame/segmented';
import { Empty } from '../../frame/states';
import { Roundel } from '../heraldry';
import styles from './order-of-play.module.css';
import { movedUp, type Seating } from './seating';

const PLAYERS = [
  { value: 'me', label: 'Human' },
  { value: 'random', label: 'Computer' },
] as const;

interface OrderOfPlayProps {
  readonly seats: readonly Seating[];
  readonly onChange: (seats: readonly Seating[]) => void;
}

export function OrderOfPlay({ seats, onChange }: OrderOfPlayProps): ReactElement {
  if (seats.length === 0) return <Empty>No faction is chosen yet.</Empty>;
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
            <Segmented
              label={`Who plays ${name}`}
              choices={PLAYERS}
              value={seat.player}
              onChange={(player) => onChange(seats.with(place, { ...seat, player }))}
            />
          </li>
        );
      })}
    </ol>
  );
}
