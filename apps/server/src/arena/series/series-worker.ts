import { type Remark, seedOfBattle } from '@annales/arena';
import { EventStore } from '@annales/event-store';
import { Inject } from '@nestjs/common';
import { EventsHandler } from '@nestjs/cqrs';
import { SETTINGS, type Settings } from '../../settings';
import { fail, type Lease, type Queue, writeUnder } from '../work/queue';
import { QueueWorker, WorkQueued } from '../work/queue-worker';
import { Sandboxes } from '../work/sandboxes';
import { findSeries } from './reading';

export const SERIES_QUEUE: Queue = { table: 'arena_series', served: 'in-turns' };

/** Once a step has taken this long, its results are stored and the next series has its turn. */
const STEP_MS = 300;
const ERRORS_OF_A_TEAM = 5;

/** Fights everybody's series on one thread, which leaves the others to those who are waiting to watch. */
@EventsHandler(WorkQueued)
export class SeriesWorker extends QueueWorker {
  constructor(
    store: EventStore,
    private readonly sandboxes: Sandboxes,
    @Inject(SETTINGS) settings: Settings,
  ) {
    super(store, SERIES_QUEUE, settings);
  }

  protected async step(lease: Lease, signal: AbortSignal): Promise<void> {
    const { manager } = this.store;
    const series = await findSeries(manager, lease.id);
    if (!series) return;
    const { fighters, settings, battles } = series;
    const results = [...series.results];
    const errors = [...series.errors];
    const endsAt = performance.now() + STEP_MS;
    let refusal: string | undefined;
    do {
      const seed = seedOfBattle(series.seed, results.length);
      const played = await this.sandboxes.fighting.battle({ fighters, settings, seed }, signal);
      if (!played.ok) {
        refusal = played.detail;
        break;
      }
      results.push(played.value.result);
      addErrors(errors, played.value.remarks);
    } while (results.length < battles && performance.now() < endsAt);

    const status = results.length < battles ? 'running' : 'done';
    const progress = [JSON.stringify(results), JSON.stringify(errors), status];
    await writeUnder(manager, lease, 'results = $3, errors = $4, status = $5', progress);
    if (refusal !== undefined) await fail(manager, lease, refusal);
  }
}

function addErrors(kept: Remark[], remarks: readonly Remark[]): void {
  for (const error of remarks.filter(({ kind }) => kind === 'error')) {
    const earlier = kept.filter(({ team }) => team === error.team);
    const isKnown = earlier.some(({ text, line }) => text === error.text && line === error.line);
    if (!isKnown && earlier.length < ERRORS_OF_A_TEAM) kept.push(error);
  }
}
