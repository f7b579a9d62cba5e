import type { Finding, Round, Upkeep } from '@annales/client';
import { auditStream, EventStore, Flaw, ProjectionRunner, StateCache } from '@annales/event-store';
import { EventBus, EventsHandler, type IEventHandler } from '@nestjs/cqrs';
import { Games } from '../../games/games';
import { HostedGames } from '../../games/hosted-games';
import { LeagueProjection } from '../../league/projection/league-projection';
import { LEAGUE } from '../../league/stream';
import { Leeway } from '../../limits/leeway';
import { GameRound, type Visit } from './game-round';
import { readLag } from './lag';
import { SnapshotsMended, type Work } from './news';
import { RoundBook } from './round-book';

/** Checks the store and rebuilds its projections, while play goes on. */
@EventsHandler(SnapshotsMended)
export class Caretaker implements IEventHandler<SnapshotsMended> {
  constructor(
    private readonly store: EventStore,
    private readonly states: StateCache,
    private readonly projections: ProjectionRunner,
    private readonly games: Games,
    private readonly hosted: HostedGames,
    private readonly league: LeagueProjection,
    private readonly rounds: RoundBook,
    private readonly events: EventBus,
    private readonly leeway: Leeway,
  ) {}

  async upkeep(): Promise<Upkeep> {
    const check = this.rounds.latest('check');
    const rebuild = this.rounds.latest('rebuild');
    // A game that the server plays whole is projected only when it is asked for, so it is never late.
    const followed = this.hosted.projections.filter(({ game }) => !this.hosted.recorded.includes(game));
    return { projections: await readLag(this.store.manager, followed), check, rebuild };
  }

  /** Joins the round in hand, if there is one. */
  start(work: Work): Round {
    const latest = this.rounds.latest(work);
    if (latest?.endedAt === null) return latest;
    const round = new GameRound(
      this.store.manager,
      (visit) => this.leeway.turn().then(() => this[work](visit)),
      (signal) => this.rebuildLeague(signal),
    );
    this.rounds.enter(work, round);
    return round.progress;
  }

  handle({ gameId }: SnapshotsMended): void {
    this.states.forget({ id: gameId });
  }

  private async check(visit: Visit): Promise<void> {
    const { stream } = await this.games.find(visit.gameId);
    const mended = await auditStream(this.store, stream, visit);
    if (mended.length > 0) {
      this.events.publish(new SnapshotsMended(stream.id));
      visit.report('snapshot', mendedSnapshots(mended));
    }
    await this.rebuild(visit);
  }

  private async rebuild({ gameId, signal, report }: Visit): Promise<void> {
    const { stream } = await this.games.find(gameId);
    for (const name of await this.projections.rebuild(stream, signal)) {
      report('projection', `The projection ${name} was wrong, and has been built again.`);
    }
  }

  private async rebuildLeague(signal: AbortSignal): Promise<Finding[]> {
    const found = (detail: string): Finding[] => [{ gameId: LEAGUE.id, kind: 'league', detail }];
    try {
      const wasWrong = await this.league.rebuild(signal);
      return wasWrong ? found("The league's tables were wrong, and have been built again.") : [];
    } catch (error) {
      if (error instanceof Flaw) return found(`The league's stream is damaged. ${error.message}`);
      throw error;
    }
  }
}

function mendedSnapshots(versions: readonly number[]): string {
  const first = `version ${String(versions[0])}`;
  return versions.length === 1
    ? `The snapshot at ${first} was wrong, and has been made again.`
    : `${versions.length} snapshots, the first at ${first}, were wrong, and have been made again.`;
}
