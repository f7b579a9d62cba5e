import { Api, type Credentials, LobbyApi } from '@annales/client';
import { diplomacy } from '@annales/diplomacy';
import type { AnyGame } from '@annales/engine';
import { rome } from '@annales/rome';
import { admit, withStore } from '../server/tables';
import type { Site } from './site';
import type { Seat } from './stubborn-player';

interface Kind {
  readonly rules: AnyGame;
  readonly options: Record<string, unknown>;
  /** A person who is `idle` never gives an order, so only the clock ends their turns. */
  readonly players: readonly string[];
  readonly turnSeconds: number | null;
}

const CONQUEST = { rules: rome, options: { goal: 'CONQUEST' } };
const FORGIVING = { rules: diplomacy, options: { missedTurns: 'forgiven' } };
const FOUR_COMPUTERS = ['random', 'random', 'random', 'random'];
const KINDS: readonly Kind[] = [
  { ...CONQUEST, players: ['person', 'random', 'person'], turnSeconds: null },
  { ...CONQUEST, players: ['person', 'idle', 'random'], turnSeconds: 1 },
  { ...FORGIVING, players: ['person', 'person', 'person', ...FOUR_COMPUTERS], turnSeconds: null },
  { ...FORGIVING, players: ['person', 'person', 'idle', ...FOUR_COMPUTERS], turnSeconds: 2 },
];

/** Starts games of each kind in turn. Resolves to the seats that people will play. */
export async function startGames(site: Site, count: number): Promise<Seat[]> {
  const seats: Seat[] = [];
  for (let started = 0; started < count;) {
    for (const kind of KINDS) if (started++ < count) seats.push(...(await start(site, kind)));
  }
  return seats;
}

async function start(site: Site, { rules, options, players, turnSeconds }: Kind): Promise<Seat[]> {
  const { url } = site.door;
  const isHuman = (player: string): boolean => player === 'person' || player === 'idle';
  const wish = players.map((player) => ({ player: isHuman(player) ? 'open' : player }));
  const host = await guestOf(site);
  const game = await new Api(url, host.credentials).createGame({ game: rules.id, seats: wish, options });
  // The API's shortest clock is a minute.
  await site.sql('UPDATE games SET turn_seconds = $2 WHERE id = $1', [game.id, turnSeconds]);
  const seats: Seat[] = [];
  for (const player of players.filter(isHuman)) {
    const { token, credentials } = await guestOf(site);
    const { side } = await new LobbyApi(url, credentials).takeSeat(game.id, { invitation: game.invitation });
    if (player === 'person') seats.push({ rules, gameId: game.id, side, token });
  }
  return seats;
}

/** It makes them directly, since one address may make only so many guests an hour. */
export async function guestOf({ databaseUrl }: Site): Promise<{ token: string; credentials: Credentials }> {
  const { token } = await withStore(databaseUrl, (store) => admit(store, []));
  return { token, credentials: { token: () => Promise.resolve(token) } };
}
