import { EventStore, openDatabase } from '@annales/event-store';
import { randomUUID } from 'node:crypto';
import { UserRecord } from '../../apps/server/src/accounts/records';
import { Tokens } from '../../apps/server/src/accounts/tokens';
import { NEW_TABLE } from '../../apps/server/src/games/seated-game';
import { insertGame, startIfFull } from '../../apps/server/src/games/writing';
import { HOSTED_GAMES } from '../../apps/server/src/registry';
import { schemasFor } from '../../apps/server/src/schemas';
import { playPast } from './clones';
import type { Script } from './recorder';

// The API never lets a game's secret be chosen, so scripted games are put straight into the database.

export interface Person {
  readonly id: string;
  readonly token: string;
  readonly sides: readonly string[];
}

export interface Table {
  readonly gameId: string;
  readonly script: Script;
  readonly people: readonly Person[];
}

export interface Seating {
  /** Otherwise one person has all the seats. */
  readonly eachTheirOwn?: boolean;
  /** A computer player, which takes every seat but the first. */
  readonly rivals?: string;
}

export async function withStore<Result>(
  url: string,
  work: (store: EventStore) => Promise<Result>,
): Promise<Result> {
  const database = await openDatabase({ url }, schemasFor(HOSTED_GAMES));
  return work(new EventStore(database.dataSource.manager)).finally(() => database.close());
}

/** Starts games that take the scripts in turn. */
export function layTables(
  url: string,
  count: number,
  scripts: readonly Script[],
  seating: Seating = {},
): Promise<Table[]> {
  return withStore(url, (outer) =>
    outer.transaction(async (store) => {
      const tables: Table[] = [];
      while (tables.length < count) {
        for (const script of scripts.slice(0, count - tables.length))
          tables.push(await lay(store, script, seating));
      }
      return tables;
    }),
  );
}

async function lay(store: EventStore, script: Script, { eachTheirOwn, rivals }: Seating): Promise<Table> {
  const { rules, secret, setup } = script;
  const played = rivals ? setup.sides.slice(0, 1) : setup.sides;
  const people: Person[] = [];
  for (const sides of eachTheirOwn ? played.map((side) => [side]) : [played])
    people.push(await admit(store, sides));
  const seats = setup.sides.map((side) => {
    const userId = people.find(({ sides }) => sides.includes(side))?.id ?? null;
    return { side, userId, computer: userId === null ? (rivals ?? null) : null };
  });
  const stream = { ...(await store.createStream(rules)), secret };
  await store.manager.query('UPDATE streams SET secret = $2 WHERE id = $1', [stream.id, secret]);
  const settings = { ...NEW_TABLE.settings, turnSeconds: rules.usualTurnSeconds };
  const game = { ...NEW_TABLE, stream, hostId: people[0]?.id ?? '', options: setup.options, seats, settings };
  await insertGame(store, game);
  await startIfFull(store, game);
  if (script.past) await playPast(store, game, script.past);
  return { gameId: stream.id, script, people };
}

export async function admit(store: EventStore, sides: readonly string[]): Promise<Person> {
  const id = randomUUID();
  await store.manager.insert(UserRecord, { id, name: 'Bench' });
  return { id, sides, token: await new Tokens(store).openSession(store.manager, { id, username: null }) };
}
