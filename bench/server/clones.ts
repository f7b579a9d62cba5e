import { playCommand } from '@annales/engine';
import type { EventStore } from '@annales/event-store';
import { randomUUID } from 'node:crypto';
import type { SeatedGame } from '../../apps/server/src/games/seated-game';
import { recordStep } from '../../apps/server/src/games/writing';
import { ask } from '../../tools/postgres/ask';
import type { ScriptedOrder } from './recorder';
import type { Table } from './tables';

/** Each table that a game has rows in, and its column for the game's id. */
const ROWS_OF_A_GAME = {
  streams: 'id',
  games: 'id',
  seats: 'game_id',
  events: 'stream_id',
  commands: 'stream_id',
  snapshots: 'stream_id',
};

/** Leaves the events, receipts and snapshots that giving these orders would. */
export async function playPast(
  store: EventStore,
  game: SeatedGame,
  orders: readonly ScriptedOrder[],
): Promise<void> {
  const { stream } = game;
  let position = await store.positionAt(stream, (await store.head(stream)).version);
  for (const { side, ...command } of orders) {
    const played = playCommand(stream.rules, position, { actor: side, command }, stream.secret);
    if (!played.ok) throw new Error(played.detail);
    ({ position } = played.value);
    await recordStep(store, { ...game, underWay: true }, played.value, {
      id: randomUUID(),
      digest: '',
      reply: {},
    });
  }
}

/** Copies a game row by row, which is many times quicker than playing it again. The same people sit at each copy. */
export async function clone(url: string, table: Table, count: number): Promise<Table[]> {
  const ids = Array.from({ length: count }, () => randomUUID());
  for (const [name, key] of Object.entries(ROWS_OF_A_GAME)) {
    const columns = await ask<{ name: string }>(
      url,
      'SELECT quote_ident(column_name) AS name FROM information_schema.columns WHERE table_name = $1 AND column_name <> $2',
      [name, key],
    );
    const others = columns.map((column) => column.name).join();
    const copy = `INSERT INTO ${name} (${key}, ${others})
      SELECT copy, ${others} FROM unnest($2::uuid[]) AS copy, ${name} WHERE ${key} = $1`;
    await ask(url, copy, [table.gameId, ids]);
  }
  return ids.map((gameId) => ({ ...table, gameId }));
}
