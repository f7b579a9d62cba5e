import type { GameDetail } from '@annales/client';
import { decideUndo, type Position } from '@annales/engine';
import { EventStore, StateCache } from '@annales/event-store';
import { Inject } from '@nestjs/common';
import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import type { User } from '../accounts/tokens';
import { SETTINGS, type Settings } from '../settings';
import { isOver, viewerOf } from './access';
import { Attendance } from './attendance';
import { Games, type StoredGame } from './games';
import { invitationLink } from './invitations';
import { presenceIn } from './presence';
import { membersOf, sidesOf } from './seated-game';
import { summaryOf } from './summary';

export class ViewGame extends Query<GameDetail> {
  constructor(
    readonly user: User,
    readonly gameId: string,
  ) {
    super();
  }
}

@QueryHandler(ViewGame)
export class ViewGameHandler implements IQueryHandler<ViewGame> {
  constructor(
    private readonly games: Games,
    private readonly store: EventStore,
    private readonly states: StateCache,
    private readonly attendance: Attendance,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  async execute({ user, gameId }: ViewGame): Promise<GameDetail> {
    const game = await this.games.seenBy(user, gameId);
    const { id, rules } = game.stream;
    const position = await this.positionOf(game);
    const mayUndo = game.underWay && !isOver(game) ? sidesOf(game, user.id) : [];
    return {
      ...summaryOf(game, user, this.attendance),
      view: position ? rules.view(position.state, viewerOf(game, user)) : null,
      canUndo: mayUndo.filter((side) => position && decideUndo(rules, position, side).ok),
      presence: presenceIn(game, this.attendance.watchersOf(id)),
      computerPlayers: [...rules.computerPlayers.keys()],
      invitationLink: membersOf(game).has(user.id)
        ? invitationLink(this.settings, id, game.invitation)
        : null,
    };
  }

  /** At the version of the game's row, even if play has just moved on, so that the view and the deadline agree. */
  private async positionOf({ stream, progress }: StoredGame): Promise<Position | undefined> {
    if (progress.version === 0) return undefined;
    const head = await this.states.current(stream);
    return head.version === progress.version ? head : this.store.positionAt(stream, progress.version);
  }
}
