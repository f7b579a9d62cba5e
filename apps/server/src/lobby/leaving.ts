import type { Side } from '@annales/engine';
import { sidesOf } from '../games/seated-game';
import { passHostingOn, type Table } from '../games/tables';

/** Before the start the seats open again. After it the computer takes them, and whoever leaves may watch, if anyone may. */
export async function giveUpSeats(table: Table, userId: string, sides: readonly Side[]): Promise<void> {
  const { game, seat } = table;
  const computer = game.underWay ? game.stream.rules.standIn : null;
  for (const side of sides) await seat({ side, userId: null, computer });
  if (game.isWaitingRoom && game.hostId === userId) await handOverRoom(table);
  if (!game.underWay || sides.length < sidesOf(game, userId).length) return;
  await admitSpectator(table, userId);
  if (game.hostId === userId) await passHostingOn(table);
}

/** A room that its last person leaves loses its computers, and so waits for people again. */
async function handOverRoom(table: Table): Promise<void> {
  if (await passHostingOn(table)) return;
  for (const { side } of table.game.seats) await table.seat({ side, userId: null, computer: null });
}

export async function admitSpectator(
  { game, manager }: Pick<Table, 'game' | 'manager'>,
  userId: string,
): Promise<void> {
  const row = [game.stream.id, userId];
  await manager.query(
    'INSERT INTO spectators (game_id, user_id) VALUES ($1, $2) ON CONFLICT DO NOTHING',
    row,
  );
}
