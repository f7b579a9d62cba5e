import type { EventPair, InspectedVersion, Retrial } from '@annales/client';
import { type Cause, eventOf, fold, type GameEvent, type Position } from '@annales/engine';
import { decideAgain } from '@annales/engine/verify';
import { EventStore, type Stream } from '@annales/event-store';
import { HttpStatus, Injectable } from '@nestjs/common';
import { Games } from '../../games/games';
import { digestOf } from '../../input/digest';
import { ProblemError } from '../../problems/problem';
import { originOf } from '../events/origin';
import { changesBetween } from './changes';

interface Place {
  readonly stream: Stream;
  /** Just before the event. */
  readonly before: Position;
  readonly firstVersion: number;
  readonly cause: Cause;
}

/** Looks closely at one version of a game. */
@Injectable()
export class Inspector {
  constructor(
    private readonly store: EventStore,
    private readonly games: Games,
  ) {}

  async inspect(gameId: string, version: string): Promise<InspectedVersion> {
    const { stream, before, firstVersion, cause } = await this.find(gameId, version);
    const [entry] = await this.store.read(stream, before.version, before.version + 1);
    if (!entry) throw noSuchVersion(version);
    const { state } = fold(stream.rules, before, [entry]);
    return {
      version: entry.version,
      event: eventOf(stream.rules, entry),
      cause: originOf(firstVersion, cause),
      changes: changesBetween(before.state, state),
      state,
    };
  }

  async retry(gameId: string, version: string): Promise<Retrial> {
    const { stream, firstVersion, cause } = await this.find(gameId, version);
    const { rules } = stream;
    const origin = originOf(firstVersion, cause);
    const entries = await this.store.read(stream, firstVersion - 1, origin.lastVersion);
    const decision = decideAgain(rules, await this.store.positionAt(stream, firstVersion - 1), cause);
    const recorded = entries.map((entry) => eventOf(rules, entry));
    const events = paired(firstVersion, recorded, decision.ok ? decision.events : []);
    return {
      cause: origin,
      rulesChanged: cause.rulesVersion !== rules.rulesVersion,
      agrees: events.every(({ same }) => same),
      refusal: decision.ok ? null : decision.detail,
      events,
    };
  }

  private async find(gameId: string, text: string): Promise<Place> {
    const { stream, progress } = await this.games.find(gameId);
    const version = Number(text);
    if (!/^[1-9]\d*$/.test(text) || version > progress.version) throw noSuchVersion(text);
    const before = await this.store.positionAt(stream, version - 1);
    const [opening] = await this.store.read(stream, before.settledAt, before.settledAt + 1);
    if (!opening?.cause) throw noSuchVersion(text);
    return { stream, before, firstVersion: opening.version, cause: opening.cause };
  }
}

function paired(
  firstVersion: number,
  record: readonly GameEvent[],
  retold: readonly GameEvent[],
): EventPair[] {
  return Array.from({ length: Math.max(record.length, retold.length) }, (_, index) => {
    const [recorded, again] = [record[index] ?? null, retold[index] ?? null];
    return { version: firstVersion + index, recorded, again, same: digestOf(recorded) === digestOf(again) };
  });
}

function noSuchVersion(version: string): ProblemError {
  return new ProblemError(HttpStatus.NOT_FOUND, 'version-not-found', `This game has no version ${version}.`);
}
