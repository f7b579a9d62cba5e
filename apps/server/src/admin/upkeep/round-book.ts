import type { Round } from '@annales/client';
import type { OnModuleDestroy } from '@nestjs/common';
import { EventsHandler, type IEventHandler } from '@nestjs/cqrs';
import { NodeGone, NodeMet } from '../../nodes/news';
import { Relay } from '../../nodes/relay';
import { Roster } from '../../nodes/roster';
import type { GameRound } from './game-round';
import { RoundProgressed, type Work } from './news';

const REPORT_EVERY_MS = 1000;

type News = RoundProgressed | NodeMet | NodeGone;

/** The latest round of each kind of work, at whichever node it was made. */
@EventsHandler(RoundProgressed, NodeMet, NodeGone)
export class RoundBook implements IEventHandler<News>, OnModuleDestroy {
  private readonly own = new Map<Work, GameRound>();
  private readonly heard = new Map<Work, RoundProgressed>();

  constructor(
    private readonly roster: Roster,
    private readonly relay: Relay,
  ) {}

  latest(work: Work): Round | null {
    const [own, heard] = [this.own.get(work)?.progress, this.heard.get(work)?.round];
    return (heard && (!own || heard.startedAt > own.startedAt) ? heard : own) ?? null;
  }

  enter(work: Work, round: GameRound): void {
    this.own.set(work, round);
    this.report();
    const reporter = setInterval(() => this.report(), REPORT_EVERY_MS).unref();
    void round.ended.then(() => {
      clearInterval(reporter);
      this.report();
    });
  }

  handle(news: News): void {
    if (news instanceof RoundProgressed) this.hear(news);
    else if (news instanceof NodeGone) this.breakOff(news.nodeId);
    else this.report();
  }

  async onModuleDestroy(): Promise<void> {
    await Promise.all([...this.own.values()].map((round) => round.stop()));
  }

  private report(): void {
    for (const [work, { progress }] of this.own) {
      this.relay.tell(new RoundProgressed(this.roster.nodeId, work, progress));
    }
  }

  private hear(news: RoundProgressed): void {
    const startedAt = this.heard.get(news.work)?.round.startedAt ?? '';
    if (news.round.startedAt >= startedAt) this.heard.set(news.work, news);
  }

  private breakOff(goneId: string): void {
    for (const { nodeId, work, round } of this.heard.values()) {
      if (nodeId !== goneId || round.endedAt !== null) continue;
      const end = { endedAt: new Date().toISOString(), failure: 'The node that was making it has gone.' };
      this.hear(new RoundProgressed(nodeId, work, { ...round, ...end }));
    }
  }
}
