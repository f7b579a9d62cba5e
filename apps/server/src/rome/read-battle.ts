import type { RevealedEvent } from '@annales/engine';
import { EventStore, ProjectionRunner } from '@annales/event-store';
import type { BattleRow } from '@annales/rome';
import { HttpStatus } from '@nestjs/common';
import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import type { User } from '../accounts/tokens';
import { viewerOf } from '../games/access';
import { revealBetween } from '../games/read-events';
import { ProblemError } from '../problems/problem';
import { Campaigns } from './campaigns';
import { findBattle } from './ledgers/battles';

export type BattleReport = BattleRow & { readonly events: readonly RevealedEvent[] };

const BATTLE_NUMBER = /^\d{1,9}$/;

export class ReadBattle extends Query<BattleReport> {
  constructor(
    readonly user: User,
    readonly gameId: string,
    readonly battle: string,
  ) {
    super();
  }
}

@QueryHandler(ReadBattle)
export class ReadBattleHandler implements IQueryHandler<ReadBattle> {
  constructor(
    private readonly campaigns: Campaigns,
    private readonly projections: ProjectionRunner,
    private readonly store: EventStore,
  ) {}

  async execute({ user, gameId, battle }: ReadBattle): Promise<BattleReport> {
    const game = await this.campaigns.seenBy(user, gameId);
    const { stream } = game;
    await this.projections.catchUp(stream);
    const row =
      BATTLE_NUMBER.test(battle) && (await findBattle(this.store.manager, stream.id, Number(battle)));
    if (!row) {
      throw new ProblemError(
        HttpStatus.NOT_FOUND,
        'battle-not-found',
        `This campaign has no battle ${battle}.`,
      );
    }
    const viewer = viewerOf(game, user);
    const events = await revealBetween(this.store, stream, row.firstVersion - 1, row.lastVersion, viewer);
    return { ...row, events };
  }
}
