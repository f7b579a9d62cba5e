import type { GamePush } from '@annales/client';
import { EventBus, EventsHandler, type IEventHandler } from '@nestjs/cqrs';
import { GameAdvanced } from '../games/news';
import { awaitedSeats, playersOf } from '../games/seated-game';
import { TurnBegan } from './news';
import { Outbox } from './outbox';
import { userRoom } from './rooms';

/** Tells players that a game has begun to wait on them, whether they watch it or not. */
@EventsHandler(GameAdvanced, TurnBegan)
export class TurnPushes implements IEventHandler<GameAdvanced | TurnBegan> {
  constructor(
    private readonly outbox: Outbox,
    private readonly events: EventBus,
  ) {}

  handle(news: GameAdvanced | TurnBegan): void {
    if (news instanceof TurnBegan) {
      this.push(news);
      return;
    }
    const userIds = newlyAwaited(news);
    if (userIds.length > 0) this.events.publish(new TurnBegan(news.game.stream.id, userIds));
  }

  private push({ gameId, userIds }: TurnBegan): void {
    this.outbox.post(gameId, (server) => {
      server.to(userIds.map(userRoom)).emit('turn', { gameId } satisfies GamePush);
    });
  }
}

function newlyAwaited({ game, before, step }: GameAdvanced): string[] {
  const { rules } = game.stream;
  const { state } = step.position;
  const isResumed = before.version === 0 || step.entries[0]?.type === 'Resumed';
  const isSamePhase = !isResumed && rules.phase(before.state) === rules.phase(state);
  const awaitedBefore = isSamePhase ? rules.waitingOn(before.state) : [];
  return playersOf({ seats: awaitedSeats(game, state).filter(({ side }) => !awaitedBefore.includes(side)) });
}
