import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import type { Script } from './scripts';
import { ServerProcess } from './server-process';
import { connect, Sitting } from './sitting';
import type { Table } from './tables';

export const BUSY_GAMES = 200;

/** Each player gives the next command as soon as the last is acknowledged. Resolves to commands a second. */
export async function flatOut(
  players: readonly (() => Promise<unknown>)[],
  commandsEach: number,
): Promise<number> {
  const start = performance.now();
  await Promise.all(
    players.map(async (give) => {
      for (let given = 0; given < commandsEach; given++) await give();
    }),
  );
  return (players.length * commandsEach) / ((performance.now() - start) / 1000);
}

/** Plays every table's script to its end, of which the first fifth only warms the server up. */
export async function playOut(server: ServerProcess, tables: readonly Table[]): Promise<number> {
  const sittings = await Sitting.openAll(server.url, tables);
  const players = sittings.map((sitting) => () => sitting.give());
  const rate = await warmThenTime(players, tables[0]?.script.orders.length ?? 0);
  await Sitting.closeAll(sittings);
  return rate;
}

/** The same commands, sent to a server that only stores them. */
export async function bareRate(databaseUrl: string, { orders }: Script): Promise<number> {
  const server = await ServerProcess.start(
    ['-r', '@swc-node/register', join(__dirname, 'bare-server.ts')],
    databaseUrl,
  );
  return server.use(async ({ url }) => {
    const sockets = Array.from({ length: BUSY_GAMES }, () => connect(url));
    const players = sockets.map((socket) => {
      const [gameId, script] = [randomUUID(), orders.values()];
      return () => socket.emitWithAck('command', { gameId, commandId: randomUUID(), ...script.next().value });
    });
    const rate = await warmThenTime(players, orders.length);
    for (const socket of sockets) socket.close();
    return rate;
  });
}

async function warmThenTime(
  players: readonly (() => Promise<unknown>)[],
  commandsEach: number,
): Promise<number> {
  const warming = Math.round(commandsEach / 5);
  await flatOut(players, warming);
  return flatOut(players, commandsEach - warming);
}
