import type { SeatClaim, TakenSeat } from '@annales/client';
import type { Side } from '@annales/engine';
import { HttpStatus } from '@nestjs/common';
import { Command, CommandHandler, EventBus, type ICommandHandler } from '@nestjs/cqrs';
import type { User } from '../accounts/tokens';
import { digestOf } from '../input/digest';
import { againstTheRules, ProblemError } from '../problems/problem';
import { Idempotency } from '../storage/idempotency';
import { Games } from './games';
import { SeatsChanged } from './news';
import { SeatRecord } from './records';
import { isOpen, type SeatedGame, sidesOf } from './seated-game';
import { lockGame, startIfFull } from './writing';

export class TakeSeat extends Command<TakenSeat> {
  constructor(
    readonly user: User,
    readonly gameId: string,
    readonly claim: SeatClaim,
    readonly key?: string,
  ) {
    super();
  }
}

@CommandHandler(TakeSeat)
export class TakeSeatHandler implements ICommandHandler<TakeSeat> {
  constructor(
    private readonly games: Games,
    private readonly idempotency: Idempotency,
    private readonly events: EventBus,
  ) {}

  async execute({ user, gameId, claim, key }: TakeSeat): Promise<TakenSeat> {
    const { invitation } = await this.games.find(gameId);
    // Comparing digests takes no longer for a guess that is nearly right.
    if (digestOf(claim.invitation) !== digestOf(invitation)) {
      const detail = 'This invitation is not for this game. Ask the host for it again.';
      throw new ProblemError(HttpStatus.FORBIDDEN, 'wrong-invitation', detail);
    }

    const news: object[] = [];
    const attempt = { key, userId: user.id, request: ['seat', gameId, claim] };
    const reply = await this.idempotency.once(attempt, async (store) => {
      await lockGame(store, gameId);
      const before = await this.games.find(gameId, store.manager);
      // Whoever follows an invitation twice gets the seat that they have, not a second one.
      const held = sidesOf(before, user.id).find((side) => side === (claim.side ?? side));
      if (held !== undefined) return { side: held };

      const side = openSide(before, claim.side);
      await store.manager.update(SeatRecord, { gameId, side }, { userId: user.id });
      const game = await this.games.find(gameId, store.manager);
      news.push(new SeatsChanged(game), ...(await startIfFull(store, game)));
      return { side };
    });
    this.events.publishAll(news);
    return reply;
  }
}

function openSide({ seats }: SeatedGame, wanted: Side | undefined): Side {
  const open = seats.filter(isOpen).map(({ side }) => side);
  const [first] = open;
  if (first === undefined) throw againstTheRules('game-full', 'Every seat in this game is taken.');
  if (wanted === undefined || open.includes(wanted)) return wanted ?? first;
  throw againstTheRules('seat-not-open', `"${wanted}" is not an open seat. Choose from: ${open.join(', ')}.`);
}
