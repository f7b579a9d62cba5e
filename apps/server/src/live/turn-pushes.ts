import type { GamePush } from '@annales/client';
import { EventsHandler, type IEventHandler } from '@nestjs/cqrs';
import type { GameAdvanced } from '../games/news';
import { awaitedSeats, playersOf } from '../games/seated-game';
import { Steps } from '../games/steps';
import { Relay } from '../nodes/relay';
import { TurnBegan } from './news';
import { Outbox } from './outbox';
import { userRoom } from './rooms';

/** Tells players that a game has begun to wait on them, whether they watch it or not. */
@EventsHandler(TurnBegan)
export class TurnPushes implements IEventHandler<TurnBegan> {
  constructor(
    private readonly outbox: Outbox,
    relay: Relay,
    steps: Steps,
  ) {
    steps.follow((news) => {
      const began = new TurnBegan(news.game.stream.id, newlyAwaited(news));
      if (began.userIds.length === 0) return;
      this.handle(began);
      relay.tell(began);
    });
  }

  handle({ gameId, userIds }: TurnBegan): void {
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
