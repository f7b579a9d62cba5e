import type { TournamentPush } from '@annales/client';
import { EventsHandler, type IEventHandler } from '@nestjs/cqrs';
import type { Server } from 'socket.io';
import { TableChanged } from '../games/news';
import { NewsMissed } from '../nodes/news';
import { BoardChanged, TournamentChanged, TournamentStarted } from '../tournaments/news';
import { Outbox } from './outbox';
import { tournamentIn, tournamentRoom } from './rooms';

/** Each push has every follower read the whole bracket, and a round's boards change together. */
const GATHER_MS = 300;

type News = TournamentChanged | TableChanged | NewsMissed;

@EventsHandler(TournamentChanged, TournamentStarted, BoardChanged, TableChanged, NewsMissed)
export class TournamentPushes implements IEventHandler<News> {
  private readonly gathering = new Set<string>();

  constructor(private readonly outbox: Outbox) {}

  handle(news: News): void {
    if (!('tournamentId' in news)) this.outbox.post('tournaments', (server) => this.gatherAll(server));
    else if (news.tournamentId !== null) this.gather(news.tournamentId);
  }

  private gatherAll(server: Server): void {
    for (const id of [...server.sockets.adapter.rooms.keys()].flatMap(tournamentIn)) this.gather(id);
  }

  private gather(tournamentId: string): void {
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
