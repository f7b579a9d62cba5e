import {
  type BattleResult,
  type Bout,
  type PlayedBattle,
  type Remark,
  seedOfBattle,
  type Series,
  type SoldierCheck,
  tallyOf,
} from '@annales/arena';
import { type Checked, pass, type Refusal } from '@annales/engine';
import { availableParallelism } from 'node:os';
import { extname, join } from 'node:path';
import type { Piscina } from 'piscina';
import { poolOf } from '../pool';
import { playBout } from './bout';
import type { BattleRequest, BoutRequest, SeriesRequest, Watching } from './requests';
// Naming the worker's file here is also what brings it into the build.
import type * as Worker from './worker';

const WORKER_FILE = join(__dirname, `worker${extname(__filename)}`);
const PLAY: keyof typeof Worker = 'playBattle';
const CHECK: keyof typeof Worker = 'checkSoldier';
const ERRORS_KEPT = 5;

/**
 * Runs users' soldiers, off the main thread and apart from the other games' workers. Threads start when they are
 * first needed. A faulty soldier file is refused with the code `bad-soldier`; a runaway is a forfeit, not a failure.
 */
export class ArenaWorkers {
  private readonly sparring: Piscina;
  /** One thread, so that no number of entries keeps anyone else waiting. */
  private readonly contest: Piscina;

  /** @param onError hears of a thread that fails between tasks. */
  constructor(
    onError: (error: unknown) => void,
    private readonly threads = Math.max(2, Math.floor(availableParallelism() / 2)),
  ) {
    this.sparring = poolOf(WORKER_FILE, PLAY, threads);
    this.contest = poolOf(WORKER_FILE, PLAY, 1);
    for (const pool of [this.sparring, this.contest]) pool.on('error', onError);
  }

  check(source: string): Promise<SoldierCheck> {
    return this.sparring.run(source, { name: CHECK }) as Promise<SoldierCheck>;
  }

  battle(request: BattleRequest, signal?: AbortSignal): Promise<Checked<PlayedBattle>> {
    return play(this.sparring, request, signal);
  }

  /** A battle is a task, and one thread is left free, so other people's battles get their turn. */
  async series({ battles, ...request }: SeriesRequest, watching: Watching = {}): Promise<Checked<Series>> {
    const requests = Array.from({ length: battles }, (_, index) => ({
      ...request,
      seed: seedOfBattle(request.seed, index),
    }));
    return playAll(this.sparring, Math.max(1, this.threads - 1), requests, watching);
  }

  /** A contest entry's battles against one rival, changing sides each time, with both sides' steps counted. */
  bout(request: BoutRequest, watching: Watching = {}): Promise<Checked<Bout>> {
    return playBout(request, (battle) => play(this.contest, battle, watching.signal), watching);
  }

  /** Rejects whatever is under way. */
  async close(): Promise<void> {
    await Promise.all([this.sparring.destroy(), this.contest.destroy()]);
  }
}

function play(pool: Piscina, request: BattleRequest, signal?: AbortSignal): Promise<Checked<PlayedBattle>> {
  return pool.run(request, { signal }) as Promise<Checked<PlayedBattle>>;
}

async function playAll(
  pool: Piscina,
  atOnce: number,
  requests: readonly BattleRequest[],
  { signal, onResult, onBattle }: Watching,
): Promise<Checked<Series>> {
  const results: BattleResult[] = [];
  const errors: Remark[][] = [];
  const waiting = requests.entries();
  const keepBusy = async (): Promise<Refusal | undefined> => {
    for (const [index, request] of waiting) {
      const played = await play(pool, request, signal);
      if (!played.ok) return played;
      results[index] = played.value.result;
      errors[index] = firstErrors(played.value.remarks);
      onResult?.(played.value.result, index);
      onBattle?.(played.value);
    }
    return undefined;
  };
  const refusal = (await Promise.all(Array.from({ length: atOnce }, keepBusy))).find(Boolean);
  return refusal ?? pass({ ...tallyOf(results), results, errors: firstErrors(errors.flat()) });
}

function firstErrors(remarks: readonly Remark[]): Remark[] {
  const kept: Remark[] = [];
  for (const error of remarks.filter(({ kind }) => kind === 'error')) {
    const earlier = kept.filter(({ team }) => team === error.team);
    const isNew = !earlier.some(({ text, line }) => text === error.text && line === error.line);
    if (isNew && earlier.length < ERRORS_KEPT) kept.push(error);
  }
  return kept;
}
