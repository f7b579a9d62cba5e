import type { Seat } from '@annales/client';
import type { ReactElement } from 'react';
import rows from '../../frame/rows.module.css';
import { Note } from '../../frame/section';
import { hasBegun } from '../standing';
import { useCompany } from '../table/company';
import { holderOf } from '../wording';
import { GiveSeat } from './give-seat';
import { OwnSeatButton } from './own-seat-button';
import { PresenceMark } from './presence-mark';
import styles from './seats.module.css';

/** The people's seats, and folded away beneath them the computers'. */
export function SeatList(): ReactElement {
  const { game } = useCompany();
  const people = game.seats.filter(({ kind }) => kind !== 'computer');
  const computers = game.seats.filter(({ kind }) => kind === 'computer');
  const { spectators } = game.presence;
  return (
    <div>
      <Seats seats={people} />
      {computers.length > 0 && (
        <details className={styles.computers} open={people.length === 0}>
          <summary>{computers.length === 1 ? '1 computer' : `${computers.length} computers`}</summary>
          <Seats seats={computers} />
        </details>
      )}
      {spectators > 0 && <Note>{spectators} watching</Note>}
    </div>
  );
}

function Seats({ seats }: { readonly seats: readonly Seat[] }): ReactElement {
  return (
    <ul>
      {seats.map((seat) => (
        <SeatRow key={seat.side} seat={seat} />
      ))}
    </ul>
  );
}

function SeatRow({ seat }: { readonly seat: Seat }): ReactElement {
  const { game, kit } = useCompany();
  const notes = [
    kit.sideName(seat.side),
    seat.mine && 'you',
    hasBegun(game) && game.waitingOn.includes(seat.side) && 'to play',
    seat.absent && 'holding the game up',
  ];
  return (
    <li className={rows.row}>
      <kit.Emblem side={seat.side} size={32} />
      <div className={rows.words}>
        <span className={styles.holder} data-open={seat.kind === 'open' || undefined}>
          {holderOf(seat)} <PresenceMark seat={seat} />
        </span>
        <small>{notes.filter(Boolean).join(' · ')}</small>
      </div>
      <OwnSeatButton seat={seat} />
      <GiveSeat seat={seat} />
    </li>
  );
}
