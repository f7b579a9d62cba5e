import type { TournamentPush } from '@annales/client';
import { EventsHandler, type IEventHandler } from '@nestjs/cqrs';
import { TournamentChanged } from '../tournaments/news';
import { Outbox } from './outbox';
import { tournamentRoom } from './rooms';

/** Each push has every follower read the whole bracket, and a round's boards change together. */
const GATHER_MS = 300;

@EventsHandler(TournamentChanged)
export class TournamentPushes implements IEventHandler<TournamentChanged> {
  private readonly gathering = new Set<string>();

  constructor(private readonly outbox: Outbox) {}

  handle({ tournamentId }: TournamentChanged): void {
    if (this.gathering.has(tournamentId)) return;
    this.gathering.add(tournamentId);
    setTimeout(() => {
      this.gathering.delete(tournamentId);
      this.outbox.post(tournamentId, (server) => {
        server.to(tournamentRoom(tournamentId)).emit('tournament', { tournamentId } satisfies TournamentPush);
      });
    }, GATHER_MS).unref();
  }
}
