import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Socket } from 'socket.io-client';
import { BUSY_GAMES, type Pace, warmThenTime } from './flat-out';
import { ServerProcess } from './server-process';
import { connect } from './sitting';

const RIVAL = join(__dirname, 'rival');
const MOVES_EACH = 10;
const PLAYER = '0';

interface Match {
  readonly socket: Socket;
  readonly matchID: string;
}

/** boardgame.io's pace on games that each hold this state. It answers a move before it has stored it. */
export async function rivalPace(databaseUrl: string, state: unknown): Promise<Pace> {
  if (!existsSync(join(RIVAL, 'node_modules'))) {
    execSync('npm ci --ignore-scripts --no-audit --no-fund --loglevel=error', {
      cwd: RIVAL,
      stdio: ['ignore', 2, 2],
    });
  }
  const rival = await ServerProcess.start([join(RIVAL, 'server.cjs')], databaseUrl);
  return rival.use(async () => {
    const matches: Match[] = [];
    while (matches.length < BUSY_GAMES) matches.push(await open(rival.url, state));
    const pace = await warmThenTime(rival, matches.map(playerOf), MOVES_EACH);
    for (const { socket } of matches) socket.close();
    return pace;
  });
}

async function open(url: string, setupData: unknown): Promise<Match> {
  const body = JSON.stringify({ numPlayers: 1, setupData });
  const headers = { 'content-type': 'application/json' };
  const created = await fetch(`${url}/games/rome/create`, { method: 'POST', headers, body });
  const { matchID } = (await created.json()) as { matchID: string };
  const socket = connect(`${url}/rome`);
  await new Promise((resolve) => socket.once('sync', resolve).emit('sync', matchID, PLAYER));
  return { socket, matchID };
}

function playerOf({ socket, matchID }: Match): () => Promise<unknown> {
  let stateId = 0;
  return () => {
    const args = ['latium', stateId % 2 === 0 ? 'low' : 'high'];
    const move = { type: 'MAKE_MOVE', payload: { type: 'setTax', args, playerID: PLAYER } };
    return new Promise((resolve) =>
      socket.once('patch', resolve).emit('update', move, stateId++, matchID, PLAYER),
    );
  };
}
