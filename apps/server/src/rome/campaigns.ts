import { rome } from '@annales/rome';
import { Injectable } from '@nestjs/common';
import type { User } from '../accounts/tokens';
import { requireRules } from '../games/access';
import { Games, type StoredGame } from '../games/games';

@Injectable()
export class Campaigns {
  constructor(private readonly games: Games) {}

  async seenBy(user: User, id: string): Promise<StoredGame> {
    const game = await this.games.seenBy(user, id);
    requireRules(game, rome.id);
    return game;
  }
}
