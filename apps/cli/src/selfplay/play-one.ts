import {
  type Checked,
  pass,
  refuse,
  type Selfplay,
  selfplay,
  type SelfplayRequest,
  type Step,
} from '@annales/engine';
import { findGame } from '@annales/games';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { onFile } from '../files/file-fault';
import { UsageError, valueOf } from '../usage-error';
import { playIntoFile } from './log-file';
import type { GameReport } from './report';

export interface Job {
  readonly game: string;
  readonly request: SelfplayRequest;
  /** The folder to write its log in. */
  readonly out: string | undefined;
}

/** Runs in a worker thread. An error loses its class on the way back, so the user's faults return as refusals. */
export async function playOne(job: Job): Promise<Checked<GameReport>> {
  try {
    return pass(await reportOn(job));
  } catch (error) {
    if (error instanceof UsageError) return refuse('usage', error.message);
    throw error;
  }
}

async function reportOn(job: Job): Promise<GameReport> {
  const { request, out } = job;
  const game = valueOf(findGame(job.game));
  const play = valueOf(selfplay(game, request));
  const last = out === undefined ? playOut(play) : await playIntoFile(game.id, play, await logPath(out, job));
  if (!last) throw new Error('The game never started.');
  const { state, version } = last.position;
  const winners = game.outcome(state)?.winners ?? [];
  return {
    seed: request.seed,
    turns: Math.min(game.turn(state), request.maxTurns),
    events: version,
    seats: play.setup.sides.map((side, seat) => ({
      side,
      player: request.players[seat] ?? '',
      won: winners.includes(side),
    })),
  };
}

function playOut({ steps }: Selfplay): Step | undefined {
  let last: Step | undefined;
  for (const step of steps) last = step;
  return last;
}

async function logPath(folder: string, { game, request }: Job): Promise<string> {
  await onFile(folder, () => mkdir(folder, { recursive: true }));
  return join(folder, `${game}-${encodeURIComponent(request.seed).replaceAll('*', '%2A')}.jsonl`);
}
