import type { TableSettings } from '@annales/client';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { User } from '../accounts/tokens';
import { requireHost, requireOwnTable } from '../games/access';
import { Games } from '../games/games';
import { GameRecord } from '../games/records';
import { settingsWith } from '../games/seated-game';
import { Tables } from '../games/tables';
import { againstTheRules } from '../problems/problem';

export class ChangeSettings extends Command<void> {
  constructor(
    readonly user: User,
    readonly gameId: string,
    readonly changes: Partial<TableSettings>,
  ) {
    super();
  }
}

@CommandHandler(ChangeSettings)
export class ChangeSettingsHandler implements ICommandHandler<ChangeSettings> {
  constructor(
    private readonly games: Games,
    private readonly tables: Tables,
  ) {}

  async execute({ user, gameId, changes }: ChangeSettings): Promise<void> {
    await this.tables.change(await this.games.playedBy(user, gameId), async ({ game, manager }) => {
      requireHost(game, user);
      requireOwnTable(game);
      const settings = settingsWith(game.settings, changes);
      if (game.underWay && settings.turnSeconds !== game.settings.turnSeconds) {
        throw againstTheRules('already-started', 'The clock cannot change once the game has started.');
      }
      await manager.update(GameRecord, game.stream.id, settings);
    });
  }
}
