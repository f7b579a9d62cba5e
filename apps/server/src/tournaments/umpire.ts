import { awardTo, playCommand, type Side } from '@annales/engine';
import { EventStore, ProjectionRunner, StateCache } from '@annales/event-store';
import { Injectable } from '@nestjs/common';
import { IsNull } from 'typeorm';
import { readTurnFigures } from '../chronicle/turn-figures';
import { Referee, type Ruling } from '../commands/referee';
import { MOST_IDLE_DEADLINES } from '../deadlines/deadlines';
import { Games, type StoredGame } from '../games/games';
import { GameRecord } from '../games/records';
import { sidesOf } from '../games/seated-game';
import type { Pairing } from './make-board';
import { BoardRecord } from './records';
import { judge, type Sitting } from './verdict';

/** A game may end, or a seat change hands, while it is being awarded. What is left over waits for the next look. */
const MOST_ATTEMPTS = 10;

type Recording = (store: EventStore) => Promise<void>;
type Scene = Pick<Sitting, 'state' | 'cutShort'>;

/** Looks at a board's game, records who goes on from it, and ends it. */
@Injectable()
export class Umpire {
  constructor(
    private readonly store: EventStore,
    private readonly states: StateCache,
    private readonly projections: ProjectionRunner,
    private readonly games: Games,
    private readonly referee: Referee,
  ) {}

  /** False while the board is still being played for. */
  async decide({ tournament, entrants }: Pairing, gameId: string): Promise<boolean> {
    for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
      const game = await this.games.find(gameId);
      const contenders = entrants.map(({ userId, seed }) => ({
        seed: seed ?? 0,
        side: sidesOf(game, userId)[0],
      }));
      const scene = await this.sceneOf(game, tournament.turnLimit);
      const verdict = judge({ rules: game.stream.rules, contenders, ...scene });
      if (!verdict) return false;
      const record: Recording = async ({ manager }) => {
        await manager.update(BoardRecord, { tournamentId: tournament.id, gameId, winner: IsNull() }, verdict);
      };
      const side = contenders.find(({ seed }) => seed === verdict.winner)?.side;
      if (await this.close(game, side, record)) return true;
    }
    return false;
  }

  /** A game that has not ended is awarded, so that nobody is left playing it. False if that must be tried again. */
  private async close(game: StoredGame, side: Side | undefined, record: Recording): Promise<boolean> {
    const { stream, damage, progress } = game;
    const before = damage || progress.outcome ? undefined : await this.states.current(stream);
    if (
      !before ||
      side === undefined ||
      !stream.rules.award ||
      !stream.rules.inPlay(before.state).includes(side)
    ) {
      await record(this.store);
      return true;
    }
    return this.referee.impose(stream.id, awardAt(game, side), record);
  }

  private async sceneOf(game: StoredGame, turnLimit: number): Promise<Scene> {
    const { stream, damage, progress } = game;
    if (damage) return { state: await this.stateAt(game, damage.soundThrough), cutShort: 'adjourned' };
    if (progress.turn > turnLimit) {
      const version = await this.endOfTurn(game, turnLimit);
      return { state: await this.stateAt(game, version), cutShort: 'turn-limit' };
    }
    const { state } = await this.states.current(stream);
    return { state, cutShort: (await this.isResting(game)) ? 'adjourned' : undefined };
  }

  /** The game may have gone on since, and what was played after the limit must not count. */
  private async endOfTurn({ stream, progress }: StoredGame, last: number): Promise<number> {
    await this.projections.catchUp(stream);
    const openings = await readTurnFigures(this.store.manager, stream.id, progress.version);
    return openings.find(({ turn }) => turn > last)?.version ?? progress.version;
  }

  private async stateAt({ stream }: StoredGame, version: number): Promise<unknown> {
    return version === 0 ? undefined : (await this.store.positionAt(stream, version)).state;
  }

  private async isResting({ stream }: StoredGame): Promise<boolean> {
    const { idleDeadlines } = await this.store.manager.findOneByOrFail(GameRecord, { id: stream.id });
    return idleDeadlines >= MOST_IDLE_DEADLINES;
  }
}

/** Not if a seat has changed hands since the verdict. */
function awardAt(judged: StoredGame, side: Side): Ruling {
  return ({ stream, revision }, position) => {
    const awarded = playCommand(stream.rules, position, awardTo(side), stream.secret);
    return awarded.ok && revision === judged.revision ? awarded.value : undefined;
  };
}
