import { arena, type ArenaOptions, type ArenaState, byTeam } from '@annales/arena';
import type { BattleDetail } from '@annales/client';
import { EventStore, StateCache } from '@annales/event-store';
import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import type { User } from '../../accounts/tokens';
import { requireRules } from '../../games/access';
import { Games, type StoredGame } from '../../games/games';
import { labelOf } from '../fighters/enlist';
import { findBattle } from './reading';

export class ViewBattle extends Query<BattleDetail> {
  constructor(
    readonly user: User,
    readonly id: string,
  ) {
    super();
  }
}

@QueryHandler(ViewBattle)
export class ViewBattleHandler implements IQueryHandler<ViewBattle> {
  constructor(
    private readonly store: EventStore,
    private readonly states: StateCache,
    private readonly games: Games,
  ) {}

  async execute({ user, id }: ViewBattle): Promise<BattleDetail> {
    const game = await this.games.seenBy(user, id);
    requireRules(game, arena.id);
    return (await findBattle(this.store.manager, user, id)) ?? this.fromLog(game);
  }

  /** It has no `result`, since only this server's own battles are vouched for. */
  private async fromLog({ stream, options, playedAt }: StoredGame): Promise<BattleDetail> {
    const { armies, seed } = (await this.states.current(stream)).state as ArenaState;
    const { rows, cols, soldiers, obstacles } = options as ArenaOptions;
    return {
      id: stream.id,
      fighters: byTeam((team) => labelOf(armies[team]?.mind ?? 'custom')),
      settings: { rows, cols, soldiers, obstacles },
      seed,
      result: null,
      foughtAt: playedAt.toISOString(),
      remarks: null,
      remarksDropped: byTeam(() => 0),
    };
  }
}
