import type { SeatClaim, TakenSeat } from '@annales/client';
import type { Side } from '@annales/engine';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { User } from '../accounts/tokens';
import { requireUnfinished } from '../games/access';
import { Games, type StoredGame } from '../games/games';
import { isInvitationTo, requireWelcome } from '../games/invitations';
import { isOpen, membersOf, sidesOf } from '../games/seated-game';
import { type Table, Tables } from '../games/tables';
import { againstTheRules } from '../problems/problem';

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
    private readonly tables: Tables,
  ) {}

  async execute({ user, gameId, claim, key }: TakeSeat): Promise<TakenSeat> {
    const game = await this.games.find(gameId);
    if (claim.invitation !== undefined || !membersOf(game).has(user.id))
      requireWelcome(game, claim.invitation);
    const attempt = { key, userId: user.id, request: ['seat', gameId, claim] };
    return this.tables.change(game, (table) => sitDown(table, user, claim), attempt);
  }
}

async function sitDown({ game, seat }: Table, user: User, claim: SeatClaim): Promise<TakenSeat> {
  const mine = sidesOf(game, user.id);
  // Whoever follows an invitation twice gets the seat that they have, not a second one.
  const held = mine.find((side) => side === (claim.side ?? side));
  if (held !== undefined) return { side: held };

  const side = openSide(game, claim.side);
  requireUnfinished(game);
  const isTrusted = game.hostId === user.id || isInvitationTo(game, claim.invitation);
  if (mine.length > 0 && (game.underWay || game.isWaitingRoom || !isTrusted)) {
    throw againstTheRules('already-seated', 'You have a seat in this game, and may not take another.');
  }
  await seat({ side, userId: user.id, computer: null });
  return { side };
}

function openSide({ seats }: StoredGame, wanted: Side | undefined): Side {
  const open = seats.filter(isOpen).map(({ side }) => side);
  const [first] = open;
  if (first === undefined) throw againstTheRules('game-full', 'Every seat in this game is taken.');
  if (wanted === undefined || open.includes(wanted)) return wanted ?? first;
  throw againstTheRules('seat-not-open', `"${wanted}" is not an open seat. Choose from: ${open.join(', ')}.`);
}
