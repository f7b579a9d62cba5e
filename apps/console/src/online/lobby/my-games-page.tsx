import type { MyGame } from '@annales/client';
import { listed } from '@annales/engine';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { ButtonLink } from '../../frame/button';
import { Page } from '../../frame/page';
import rows from '../../frame/rows.module.css';
import { Section } from '../../frame/section';
import { Empty, Loaded } from '../../frame/states';
import { awaitsSeating } from '../../history/seating';
import { GameDigest, mySides } from '../../menu/game-digest';
import { ConnectionNotice } from '../../play/connection-notice';
import { gamePath } from '../../replay/paths';
import { isSeatless } from '../../seatless';
import { Countdown } from '../countdown';
import { LOBBY_PATH } from '../paths';
import { hasBegun, isDamaged, isOnline, openSeats, waitsOnMe } from '../standing';
import { myGamesQuery } from '../tidings/my-games';
import { NotifyOffer } from '../tidings/notify-offer';
import { holderOf, seatsOpen, titleOf } from '../wording';
import styles from './my-games-page.module.css';

/** Turns are pushed, but chat only to those who have the game open. */
const POLL_MS = 20_000;
const SHELVES = ['Waiting on you', 'Waiting on others', 'Finished'] as const;
const MOMENT = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

function shelfOf(game: MyGame): (typeof SHELVES)[number] {
  if (game.outcome) return 'Finished';
  return waitsOnMe(game) ? 'Waiting on you' : 'Waiting on others';
}

export function MyGamesPage(): ReactElement {
  const games = useQuery({ ...myGamesQuery, refetchInterval: POLL_MS });
  return (
    <Page title="My games" size="narrow">
      <Loaded query={games}>{(all) => <Shelves games={all} />}</Loaded>
      <div className={styles.foot}>
        {games.data?.some(isOnline) && <NotifyOffer />}
        <ButtonLink size="small" to={LOBBY_PATH}>
          Play online
        </ButtonLink>
      </div>
      <ConnectionNotice />
    </Page>
  );
}

function Shelves({ games }: { readonly games: readonly MyGame[] }): ReactElement {
  if (games.length === 0) return <Empty>You have no games yet.</Empty>;
  const shelves = SHELVES.filter((shelf) => games.some((game) => shelfOf(game) === shelf));
  return (
    <>
      {shelves.map((shelf) => (
        <Section key={shelf} title={shelf} level={2}>
          <ul>{games.map((game) => shelfOf(game) === shelf && <Row key={game.id} game={game} />)}</ul>
        </Section>
      ))}
    </>
  );
}

function stateOf(game: MyGame): string {
  if (isDamaged(game)) return 'Its record is damaged';
  if (awaitsSeating(game)) return isSeatless(game) ? 'Imported' : 'Imported, and not yet seated';
  if (!hasBegun(game)) return seatsOpen(openSeats(game).length);
  const awaited = game.seats.filter(({ side }) => game.waitingOn.includes(side));
  if (game.outcome || waitsOnMe(game)) return `Last played ${MOMENT.format(new Date(game.playedAt))}`;
  if (awaited.some(({ kind }) => kind === 'open')) return 'Waiting for someone to take an open seat';
  const people = awaited.filter(({ kind }) => kind === 'human').map(holderOf);
  return people.length > 0 ? `Waiting for ${listed(people)}` : 'The computers are playing';
}

function Row({ game }: { readonly game: MyGame }): ReactElement {
  const { id, unread, deadline } = game;
  return (
    <li className={rows.row}>
      <div id={id} className={rows.words}>
        <span className={rows.name}>{titleOf(game)}</span>
        <GameDigest game={game.game} sides={mySides(game)} turn={game.turn} outline={game.outline} />
        <small className={styles.state}>
          <span>{stateOf(game)}</span>
          {deadline && <Countdown deadline={deadline} warns={waitsOnMe(game)} />}
          {unread > 0 && <strong>{unread} unread</strong>}
        </small>
      </div>
      <ButtonLink variant={waitsOnMe(game) ? 'primary' : 'plain'} to={gamePath(id)} aria-describedby={id}>
        {waitsOnMe(game) ? 'Play' : 'Open'}
      </ButtonLink>
    </li>
  );
}
