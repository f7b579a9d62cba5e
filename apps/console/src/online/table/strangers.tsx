import type { Seat } from '@annales/client';
import type { ReactElement } from 'react';
import rows from '../../frame/rows.module.css';
import { Note } from '../../frame/section';
import { Countdown } from '../countdown';
import { OwnSeatButton } from '../seats/own-seat-button';
import { PresenceMark } from '../seats/presence-mark';
import seats from '../seats/seats.module.css';
import { holderOf } from '../wording';
import { useCompany } from './company';
import styles from './waiting-room.module.css';

const KINDS: readonly Seat['kind'][] = ['human', 'computer', 'open'];

/** Who is in a public waiting room. Their sides are not shown, since those are dealt afresh at the start. */
export function Strangers(): ReactElement {
  const { game } = useCompany();
  const inOrder = KINDS.flatMap((kind) => game.seats.filter((seat) => seat.kind === kind));
  return (
    <>
      <Note>Sides are drawn by lot when the game begins.</Note>
      {game.deadline && (
        <p className={styles.starting}>
          <span role="alert">The room is full, and the game is about to begin.</span>
          <Countdown deadline={game.deadline} />
        </p>
      )}
      <ul>
        {inOrder.map((seat) => (
          <li key={seat.side} className={rows.row}>
            <div className={rows.words}>
              <span className={seats.holder} data-open={seat.kind === 'open' || undefined}>
                {holderOf(seat)} {seat.mine && '(you)'} <PresenceMark seat={seat} />
              </span>
            </div>
            {seat.mine && <OwnSeatButton seat={seat} />}
          </li>
        ))}
      </ul>
    </>
  );
}
