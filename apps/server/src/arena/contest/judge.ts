import { winsContest } from '@annales/arena';
import type { Score } from '@annales/client';
import { type Checked, pass } from '@annales/engine';
import { EventStore } from '@annales/event-store';
import { Inject } from '@nestjs/common';
import { EventsHandler } from '@nestjs/cqrs';
import { SETTINGS, type Settings } from '../../settings';
import { fail, type Lease, writeUnder } from '../work/queue';
import { QueueWorker, WorkQueued } from '../work/queue-worker';
import { Sandboxes } from '../work/sandboxes';
import { ENTRY_QUEUE, findEntry, type StoredEntry } from './entries';
import { makeRoom, nextRival, type Rival, rungEarned } from './ladder';
import { CONTEST_SIZES, type ContestSizes } from './terms';

/** Takes each entry through its bout with Smart, and then its challenges. A step is one bout. */
@EventsHandler(WorkQueued)
export class Judge extends QueueWorker {
  constructor(
    store: EventStore,
    private readonly sandboxes: Sandboxes,
    @Inject(CONTEST_SIZES) private readonly sizes: ContestSizes,
    @Inject(SETTINGS) settings: Settings,
  ) {
    super(store, ENTRY_QUEUE, settings);
  }

  protected async step(lease: Lease, signal: AbortSignal): Promise<void> {
    const entry = await findEntry(this.store.manager, lease.id);
    if (!entry) return;
    if (!entry.againstSmart) return this.fightSmart(lease, entry, signal);
    const rival = await nextRival(this.store.manager, entry.challenges);
    return rival ? this.challenge(lease, entry, rival, signal) : this.rank(lease, entry);
  }

  private async fightSmart(lease: Lease, entry: StoredEntry, signal: AbortSignal): Promise<void> {
    const { manager } = this.store;
    const { source, settings, seed, battles } = entry;
    const onResult = (_result: unknown, index: number): void => {
      // It only feeds a progress bar, and the next write makes up for one that fails.
      writeUnder(manager, lease, 'fought = greatest(fought, $3)', [index + 1]).catch(() => undefined);
    };
    const request = { entry: { source }, rival: 'smart', settings, seed, battles } as const;
    const bout = await this.sandboxes.fighting.bout(request, { signal, onResult });
    if (!bout.ok) return fail(manager, lease, bout.detail);
    const { results, ...score } = bout.value;
    const verdict = [JSON.stringify(results), JSON.stringify(score), winsContest(score), results.length];
    await writeUnder(manager, lease, 'fought = $6, results = $3, against_smart = $4, winner = $5', verdict);
  }

  private async challenge(
    lease: Lease,
    entry: StoredEntry,
    rival: Rival,
    signal: AbortSignal,
  ): Promise<void> {
    const score = await this.scoreAgainst(entry, rival, signal);
    if (!score.ok) return fail(this.store.manager, lease, score.detail);
    const { wins, losses, draws } = score.value;
    const challenges = [...entry.challenges, { rivalId: rival.id, rung: rival.rung, wins, losses, draws }];
    await writeUnder(this.store.manager, lease, 'challenges = $3', [JSON.stringify(challenges)]);
  }

  private async scoreAgainst(entry: StoredEntry, rival: Rival, signal: AbortSignal): Promise<Checked<Score>> {
    const { fighting } = this.sandboxes;
    const battles = this.sizes.challengeBattles;
    const seed = `${entry.seed}-challenge-${entry.challenges.length + 1}`;
    const request = { entry: { source: entry.source }, settings: entry.settings, seed, battles };
    const bout = await fighting.bout({ ...request, rival: { source: rival.source } }, { signal });
    if (bout.ok) return bout;
    // One of the two did not load, and the refusal may quote the rival's source. If the entry loads, it has a walkover.
    const alone = await fighting.bout({ ...request, rival: 'easy' }, { signal });
    return alone.ok ? pass({ wins: battles, losses: 0, draws: 0 }) : alone;
  }

  private rank(lease: Lease, { id, challenges }: StoredEntry): Promise<void> {
    const rung = rungEarned(challenges);
    return this.store.transaction(async ({ manager }) => {
      if (await writeUnder(manager, lease, `rung = $3, status = 'done'`, [rung]))
        await makeRoom(manager, id, rung);
    });
  }
}
