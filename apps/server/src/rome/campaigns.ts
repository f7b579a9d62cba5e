import { rome } from '@annales/rome';
import { HttpStatus, Injectable } from '@nestjs/common';
import type { User } from '../accounts/tokens';
import { Games, type StoredGame } from '../games/games';
import { ProblemError } from '../problems/problem';

@Injectable()
export class Campaigns {
  constructor(private readonly games: Games) {}

  async seenBy(user: User, id: string): Promise<StoredGame> {
    const game = await this.games.seenBy(user, id);
    if (game.stream.rules.id === rome.id) return game;
    throw new ProblemError(HttpStatus.NOT_FOUND, 'unknown-route', 'Only a Rome campaign has this route.');
  }
}
