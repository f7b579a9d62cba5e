import type { AdminEventPage, EventFilter, ListedEvent } from '@annales/client';
import type { LogEntry } from '@annales/engine';
import { DamagedStream, EventStore, type Stream } from '@annales/event-store';
import { Injectable } from '@nestjs/common';
import { setImmediate as letOthersRun } from 'node:timers/promises';
import { Between, In } from 'typeorm';
import { Games } from '../../games/games';
import { GameRecord } from '../../games/records';
import { malformed } from '../../problems/problem';
import { cursorOf, type Heading, matches, readHeadings } from './headings';

const FIRST_PART = /^[\da-f]{8}$/i;
const PAGE_LENGTH = 50;
const PREVIEW_LENGTH = 200;
/** A search looks through so many events at a time, giving way to play in between, and then hands back a cursor. */
const STRETCHES = [PAGE_LENGTH + 1, ...Array<number>(20).fill(1000)];

@Injectable()
export class EventBrowser {
  constructor(
    private readonly store: EventStore,
    private readonly games: Games,
  ) {}

  async page(filter: EventFilter): Promise<AdminEventPage> {
    const gameId = filter.gameId && (await this.wholeId(filter.gameId));
    const { found, next } = await this.search({ ...filter, gameId });
    const events: ListedEvent[] = [];
    for (const run of runsOf(found)) events.push(...(await this.read(run)));
    return { events, next };
  }

  /** The console shows only the first part of an id, so that is enough to ask by. */
  private async wholeId(given: string): Promise<string> {
    const ids = Between(`${given}-0000-0000-0000-000000000000`, `${given}-ffff-ffff-ffff-ffffffffffff`);
    const [first, second] = FIRST_PART.test(given)
      ? await this.store.manager.find(GameRecord, { select: { id: true }, where: { id: ids }, take: 2 })
      : [];
    if (second) throw malformed(`The ids of several games begin with ${given}. Give the whole id.`);
    return (await this.games.find(first?.id ?? given)).stream.id;
  }

  private async search(filter: EventFilter): Promise<{ found: Heading[]; next: string | null }> {
    const found: Heading[] = [];
    let { before } = filter;
    for (const length of STRETCHES) {
      const headings = await readHeadings(this.store.manager, { ...filter, before }, length);
      const published = await this.publishedAmong(headings);
      for (const heading of headings) {
        if (found.length === PAGE_LENGTH) return { found, next: before ?? null };
        if (published.has(heading.gameId) && matches(heading, filter)) found.push(heading);
        before = cursorOf(heading);
      }
      if (headings.length < length) return { found, next: null };
      await letOthersRun();
    }
    return { found, next: before ?? null };
  }

  /** A log that is still being imported has events, but is no game yet. */
  private async publishedAmong(headings: readonly Heading[]): Promise<Set<string>> {
    const ids = [...new Set(headings.map(({ gameId }) => gameId))];
    const games = await this.store.manager.find(GameRecord, { select: { id: true }, where: { id: In(ids) } });
    return new Set(games.map(({ id }) => id));
  }

  private async read(run: Run): Promise<ListedEvent[]> {
    const [{ gameId, version: highest }] = run;
    const { stream } = await this.games.find(gameId);
    const entries = await this.soundEntries(stream, highest - run.length, highest);
    return run.map((heading) =>
      listed(
        heading,
        entries.find(({ version }) => version === heading.version),
      ),
    );
  }

  private async soundEntries(stream: Stream, after: number, through: number): Promise<LogEntry[]> {
    try {
      return await this.store.read(stream, after, through);
    } catch (error) {
      if (!(error instanceof DamagedStream)) throw error;
      return this.store.read(stream, after, error.damage.damagedAt - 1);
    }
  }
}

/** Versions of one game, counting down by one. */
type Run = [Heading, ...Heading[]];

function runsOf(headings: readonly Heading[]): Run[] {
  const runs: Run[] = [];
  for (const heading of headings) {
    const run = runs.at(-1);
    if (run?.[0].gameId === heading.gameId && run[0].version - run.length === heading.version)
      run.push(heading);
    else runs.push([heading]);
  }
  return runs;
}

function listed({ origin, recordedAt, ...heading }: Heading, entry?: LogEntry): ListedEvent {
  return {
    ...heading,
    recordedAt: recordedAt.toISOString(),
    // The cause may be part of an earlier event, which has not been checked.
    cause: entry && origin?.command ? { ...origin, command: origin.command.type } : null,
    preview: entry ? JSON.stringify(entry.data).slice(0, PREVIEW_LENGTH) : null,
  };
}
