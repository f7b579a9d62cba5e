import { entryLine, headerLine, type Position } from '@annales/engine';
import { EventStore, StateCache } from '@annales/event-store';
import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import type { User } from '../accounts/tokens';
import { lastTakeable, requireStarted, requireTakeable } from '../games/access';
import { Games } from '../games/games';
import type { SeatedGame } from '../games/seated-game';

export interface LogFile {
  readonly name: string;
  /** Read from the database as it is asked for. */
  readonly text: AsyncIterable<string>;
}

export class ExportLog extends Query<LogFile> {
  constructor(
    readonly user: User,
    readonly gameId: string,
  ) {
    super();
  }
}

@QueryHandler(ExportLog)
export class ExportLogHandler implements IQueryHandler<ExportLog> {
  constructor(
    private readonly games: Games,
    private readonly store: EventStore,
    private readonly states: StateCache,
  ) {}

  async execute({ user, gameId }: ExportLog): Promise<LogFile> {
    const game = await this.games.seenBy(user, gameId);
    requireStarted(game);
    const { stream } = game;
    const version = await lastTakeable(game, user, this.states);
    requireTakeable(version);
    const last = await this.store.positionAt(stream, version);
    const name = `${stream.rules.id}-${stream.id.slice(0, 8)}-turn-${stream.rules.turn(last.state)}.jsonl`;
    return { name, text: this.textOf(game, last) };
  }

  /** Events never change, so with the last one fixed, play may go on meanwhile. */
  private async *textOf({ stream, options }: SeatedGame, last: Position): AsyncGenerator<string> {
    yield headerLine(stream.rules.id, options, last);
    for await (const page of this.store.pages(stream, 0, last.version)) yield page.map(entryLine).join('');
  }
}
