import type { Tournament, TournamentBoard } from '@annales/client';
import { type ReactElement, useId } from 'react';
import { Link } from 'react-router';
import laurel from '~icons/game-icons/laurel-crown';
import { Icon } from '../frame/icon';
import { Unseen } from '../frame/visually-hidden';
import { gamePath, replayPath } from '../replay/paths';
import styles from './bracket.module.css';
import { roundName, stateOfBoard } from './wording';

interface Props {
  readonly tournament: Tournament;
}

interface BoardProps extends Props {
  readonly board: TournamentBoard;
}

/** A column for each round. Each later board stands beside those that feed it. */
export function Bracket({ tournament }: Props): ReactElement {
  const { boards, seats } = tournament;
  const rounds = boards.at(-1)?.round ?? 0;
  const opening = boards.filter(({ round }) => round === 1).length;
  return (
    <div className={styles.bracket} tabIndex={0} role="group" aria-label="Bracket">
      {Array.from({ length: rounds }, (_, index) => (
        <section key={index} className={styles.round} style={{ gridRowEnd: `span ${opening + 1}` }}>
          <h2>{roundName(index + 1, rounds, seats)}</h2>
          {boards.map(
            (board) => board.round === index + 1 && <Slot key={board.number} {...{ tournament, board }} />,
          )}
        </section>
      ))}
    </div>
  );
}

/** Where a board comes among those whose winners meet, by which the line that joins them is drawn. */
function forkOf({ number }: TournamentBoard, seats: number): 'first' | 'between' | 'last' {
  if (number % seats === 0) return 'first';
  return number % seats === seats - 1 ? 'last' : 'between';
}

function Slot({ tournament, board }: BoardProps): ReactElement {
  const { seats } = tournament;
  const style = { gridRowEnd: `span ${seats ** (board.round - 1)}` };
  return (
    <div className={styles.slot} style={style} data-fork={forkOf(board, seats)}>
      <Board tournament={tournament} board={board} />
    </div>
  );
}

function Board({ tournament, board }: BoardProps): ReactElement {
  const { seeds, gameId, winner } = board;
  const places = useId();
  const isMine = tournament.entrants.some(({ mine, seed }) => mine && seeds.includes(seed));
  const standIns = seeds.length > 1 ? tournament.seats - seeds.length : 0;
  return (
    <div className={styles.board} data-live={(gameId !== null && winner === null) || undefined}>
      <ul id={places}>
        {seeds.map((seed, place) => (
          <Place key={place} tournament={tournament} seed={seed} winner={winner} />
        ))}
        {standIns > 0 && (
          <li className={styles.unknown}>
            {standIns === 1 ? 'and a computer' : `and ${standIns} computers`}
          </li>
        )}
      </ul>
      <p className={styles.foot}>
        {stateOfBoard(board, tournament.turnLimit)}
        {gameId && (
          <Link to={winner === null ? gamePath(gameId) : replayPath(gameId, 1)} aria-describedby={places}>
            {winner === null ? (isMine ? 'Play' : 'Watch') : 'Replay'}
          </Link>
        )}
      </p>
    </div>
  );
}

interface PlaceProps extends Props {
  readonly seed: number | null;
  readonly winner: number | null;
}

function Place({ tournament, seed, winner }: PlaceProps): ReactElement {
  const entrant = seed === null ? undefined : tournament.entrants[seed - 1];
  if (!entrant) return <li className={styles.unknown}>To be decided</li>;
  const fate = seed === winner ? 'through' : 'out';
  return (
    <li
      className={styles.place}
      data-fate={winner === null ? undefined : fate}
      data-mine={entrant.mine || undefined}
    >
      <span className={styles.figure}>
        <Unseen>Seed </Unseen>
        {seed}
      </span>
      <span className={styles.name}>
        <bdi>{entrant.name}</bdi>
        {entrant.mine && ' (you)'}
      </span>
      {seed === winner && (
        <>
          <Icon svg={laurel} />
          <Unseen>, the winner,</Unseen>
        </>
      )}
      <span className={styles.figure}>
        <Unseen>rated </Unseen>
        {entrant.rating}
      </span>
    </li>
  );
}
