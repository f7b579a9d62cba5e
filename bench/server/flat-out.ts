import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { ask } from '../../tools/postgres/ask';
import { median } from '../median';
import type { Script } from './recorder';
import { ServerProcess } from './server-process';
import { connect, Sitting } from './sitting';
import type { Table } from './tables';

export const BUSY_GAMES = 200;

export interface Pace {
  readonly perSecond: number;
  /** What each command cost the server's process, in microseconds of CPU. */
  readonly cpuEach: number;
}

type Player = () => Promise<unknown>;

/** Each player gives the next command as soon as the last is acknowledged. The first third only warm the server up. */
export async function warmThenTime(
  server: ServerProcess,
  players: readonly Player[],
  commandsEach: number,
): Promise<Pace> {
  const warming = Math.round(commandsEach / 3);
  await flatOut(players, warming);
  const before = await server.usage();
  const start = performance.now();
  await flatOut(players, commandsEach - warming);
  const seconds = (performance.now() - start) / 1000;
  const timed = players.length * (commandsEach - warming);
  return {
    perSecond: timed / seconds,
    cpuEach: (((await server.usage()).cpuMs - before.cpuMs) * 1000) / timed,
  };
}

async function flatOut(players: readonly Player[], commandsEach: number): Promise<void> {
  await Promise.all(
    players.map(async (give) => {
      for (let given = 0; given < commandsEach; given++) await give();
    }),
  );
}

/** Plays every table's script to its end, on a server of its own. */
export async function playOut(databaseUrl: string, tables: readonly Table[]): Promise<Pace> {
  const annales = await ServerProcess.annales(databaseUrl);
  return annales.use(async ({ url }) => {
    const sittings = await Sitting.openAll(url, tables);
    // Opening the games has written their projections, and none of that is to be tidied up in the timed part.
    for (const chore of ['VACUUM ANALYZE', 'CHECKPOINT']) await ask(databaseUrl, chore);
    const players = sittings.map((sitting) => () => sitting.give());
    const pace = await warmThenTime(annales, players, tables[0]?.script.orders.length ?? 0);
    await Sitting.closeAll(sittings);
    return pace;
  });
}

/** The same commands, sent to a server that only stores them. */
export async function barePace(databaseUrl: string, { orders }: Script): Promise<Pace> {
  const bare = await ServerProcess.start(
    ['-r', '@swc-node/register', join(__dirname, 'bare-server.ts')],
    databaseUrl,
  );
  return bare.use(async ({ url }) => {
    const sockets = Array.from({ length: BUSY_GAMES }, () => connect(url));
    const players = sockets.map((socket) => {
      const [gameId, script] = [randomUUID(), orders.values()];
      return () => socket.emitWithAck('command', { gameId, commandId: randomUUID(), ...script.next().value });
    });
    const pace = await warmThenTime(bare, players, orders.length);
    for (const socket of sockets) socket.close();
    return pace;
  });
}

export function medianPace(paces: readonly Pace[]): Pace {
  return {
    perSecond: median(paces.map(({ perSecond }) => perSecond)),
    cpuEach: median(paces.map(({ cpuEach }) => cpuEach)),
  };
}
