import type { Finding, Round } from '@annales/client';
import { DamagedStream, isDatabaseAway } from '@annales/event-store';
import { setImmediate as letOthersRun } from 'node:timers/promises';
import type { EntityManager } from 'typeorm';
import { logFailure } from '../../problems/log-failure';

const GAMES_PER_PAGE = 100;
const MOST_FINDINGS = 1000;

export interface Visit {
  readonly gameId: string;
  readonly signal: AbortSignal;
  readonly onVersion: (version: number) => void;
  readonly report: (kind: Finding['kind'], detail: string) => void;
}

interface Listed {
  readonly id: string;
  readonly version: number;
}

type Tally = { -readonly [Field in keyof Round]: Round[Field] };

/** Visits every game in turn, in the background. No game's trouble keeps it from the next. */
export class GameRound {
  readonly ended: Promise<void>;
  private readonly stopper = new AbortController();
  private readonly findings: Finding[] = [];
  private readonly tally: Tally;

  constructor(
    private readonly manager: EntityManager,
    private readonly visit: (visit: Visit) => Promise<void>,
    /** What is left to do after the last game. */
    private readonly conclude: (signal: AbortSignal) => Promise<Finding[]>,
  ) {
    const counts = { games: 0, gamesDone: 0, events: 0, eventsDone: 0, unlisted: 0 };
    this.tally = { ...counts, startedAt: now(), endedAt: null, findings: this.findings, failure: null };
    this.ended = this.run();
  }

  get progress(): Round {
    const { games, gamesDone, events, eventsDone } = this.tally;
    // Play goes on meanwhile, so there can turn out to be more than was counted.
    return { ...this.tally, games: Math.max(games, gamesDone), events: Math.max(events, eventsDone) };
  }

  stop(): Promise<void> {
    this.stopper.abort();
    return this.ended;
  }

  private async run(): Promise<void> {
    try {
      const [totals] = await this.manager.query<[Pick<Round, 'games' | 'events'>]>(
        'SELECT count(*)::integer AS games, coalesce(sum(version), 0)::float8 AS events FROM games',
      );
      Object.assign(this.tally, totals);
      for await (const game of this.everyGame()) await this.visitOne(game);
      this.findings.push(...(await this.conclude(this.stopper.signal)));
    } catch (error) {
      this.tally.failure = messageOf(error);
    }
    this.tally.endedAt = now();
  }

  private async *everyGame(): AsyncGenerator<Listed> {
    let page: Listed[] = [];
    do {
      page = await this.manager.query<Listed[]>(
        `SELECT id, version FROM games WHERE $1::uuid IS NULL OR id > $1 ORDER BY id LIMIT ${GAMES_PER_PAGE}`,
        [page.at(-1)?.id ?? null],
      );
      yield* page;
    } while (page.length === GAMES_PER_PAGE);
  }

  private async visitOne({ id: gameId, version }: Listed): Promise<void> {
    const { tally, stopper } = this;
    const earlier = tally.eventsDone;
    const onVersion = (reached: number): void => {
      tally.eventsDone = earlier + Math.min(reached, version);
    };
    const report: Visit['report'] = (kind, detail) => {
      if (this.findings.length < MOST_FINDINGS) this.findings.push({ gameId, kind, detail });
      else tally.unlisted += 1;
    };
    await letOthersRun();
    stopper.signal.throwIfAborted();
    await this.visit({ gameId, signal: stopper.signal, onVersion, report }).catch((error: unknown) => {
      if (stopper.signal.aborted || isDatabaseAway(error)) throw error;
      logFailure(`Game ${gameId} could not be gone through`, error);
      if (error instanceof DamagedStream) report('damaged', error.damage.reason);
      else report('failed', messageOf(error));
    });
    onVersion(version);
    tally.gamesDone += 1;
  }
}

function now(): string {
  return new Date().toISOString();
}

function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
