import type { WaitingRoom } from '@annales/client';
import { EventStore } from '@annales/event-store';
import { HttpStatus } from '@nestjs/common';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { User } from '../../accounts/tokens';
import { Games } from '../../games/games';
import { HostedGames } from '../../games/hosted-games';
import { GameRecord } from '../../games/records';
import { isOpen, NEW_TABLE, playersOf } from '../../games/seated-game';
import { type Table, Tables } from '../../games/tables';
import { insertGame } from '../../games/writing';
import { Ratings } from '../../league/ratings';
import { RateLimits } from '../../limits/rate-limits';
import { orProblem } from '../../problems/problem';
import { roomFor } from './matching';
import { forgetMove } from './moves';
import { type RoomTerms, roomTermsOf } from './room-terms';
import { Rooms } from './rooms';

export class EnterWaitingRoom extends Command<WaitingRoom> {
  constructor(
    readonly user: User,
    readonly game: string,
    readonly options: Readonly<Record<string, unknown>> = {},
  ) {
    super();
  }
}

@CommandHandler(EnterWaitingRoom)
export class EnterWaitingRoomHandler implements ICommandHandler<EnterWaitingRoom> {
  constructor(
    private readonly store: EventStore,
    private readonly hosted: HostedGames,
    private readonly games: Games,
    private readonly tables: Tables,
    private readonly limits: RateLimits,
    private readonly rooms: Rooms,
    private readonly ratings: Ratings,
  ) {}

  execute({ user, game, options }: EnterWaitingRoom): Promise<WaitingRoom> {
    const rules = orProblem(this.hosted.find(game), HttpStatus.BAD_REQUEST);
    const terms = roomTermsOf(this.hosted.named(rules.id), options);
    return this.rooms.inTurn(rules.id, async () => {
      const rating = await this.ratings.ofOne(rules.id, user.id);
      // The last seat can still go to someone who came by the lobby.
      for (;;) {
        const found = roomFor(await this.rooms.on(terms), user.id, rating);
        const id = found?.id ?? (await this.openRoom(terms, user));
        if (await this.tables.change(await this.games.find(id), (table) => sitDown(table, user)))
          return { id };
      }
    });
  }

  private async openRoom({ rules, sides, options }: RoomTerms, host: User): Promise<string> {
    await this.limits.count('newGame', host.id);
    const seats = sides.map((side) => ({ side, userId: null, computer: null }));
    const settings = { name: null, public: true, spectators: true, turnSeconds: rules.usualTurnSeconds };
    return this.store.transaction(async (store) => {
      const stream = await store.createStream(rules);
      await insertGame(
        store,
        { ...NEW_TABLE, stream, hostId: host.id, options, settings, seats },
        { kind: 'room' },
      );
      return stream.id;
    });
  }
}

async function sitDown({ game, manager, seat }: Table, user: User): Promise<boolean> {
  const players = playersOf(game);
  if (players.includes(user.id)) return true;
  const open = game.underWay ? undefined : game.seats.find(isOpen);
  if (!open) return false;
  await seat({ side: open.side, userId: user.id, computer: null });
  await forgetMove(manager, user.id, game.stream.id);
  if (!players.includes(game.hostId)) await manager.update(GameRecord, game.stream.id, { hostId: user.id });
  return true;
}
