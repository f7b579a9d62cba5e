import type { RecoveredGame } from '@annales/client';
import { EventStore } from '@annales/event-store';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Brancher } from '../../branches/brancher';
import { Games } from '../../games/games';
import { HostedGames } from '../../games/hosted-games';
import { againstTheRules } from '../../problems/problem';

export class RecoverGame extends Command<RecoveredGame> {
  constructor(
    readonly gameId: string,
    readonly key?: string,
  ) {
    super();
  }
}

/** Carries a damaged game on as a new one, from its last good version, with the same people in their seats. */
@CommandHandler(RecoverGame)
export class RecoverGameHandler implements ICommandHandler<RecoverGame> {
  constructor(
    private readonly store: EventStore,
    private readonly games: Games,
    private readonly brancher: Brancher,
    private readonly hosted: HostedGames,
  ) {}

  async execute({ gameId, key }: RecoverGame): Promise<RecoveredGame> {
    const origin = await this.games.find(gameId);
    const { damage, stream, hostId } = origin;
    if (!damage) throw againstTheRules('not-damaged', 'This game is sound, and needs no recovery.');
    this.hosted.requirePlayable(stream.rules);
    if (damage.soundThrough === 0) {
      throw againstTheRules(
        'nothing-sound',
        'This game is damaged from its start. Only a backup can bring it back.',
      );
    }
    const from = await this.store.positionAt(stream, damage.soundThrough);
    const attempt = { key, request: ['recover', gameId] };
    const { id, version } = await this.brancher.fork(origin, { kind: 'branch', from, hostId }, attempt);
    return { id, version };
  }
}
