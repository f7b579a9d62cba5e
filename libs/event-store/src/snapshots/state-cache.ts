import type { Position } from '@annales/engine';
import { LRUCache } from 'lru-cache';
import type { EventStore } from '../event-store';
import type { Stream } from '../log/stream';
import { SNAPSHOT_EVERY } from './snapshots';

/** The positions of the games in play. Any node may write to a stream, so each read checks the head. */
export class StateCache {
  private readonly positions: LRUCache<string, Position>;

  constructor(
    private readonly store: EventStore,
    mostGames: number,
  ) {
    this.positions = new LRUCache({ max: mostGames });
  }

  get size(): number {
    return this.positions.size;
  }

  async current(stream: Stream): Promise<Position> {
    const head = await this.store.head(stream);
    const cached = this.positions.get(stream.id);
    if (cached?.hash === head.hash) return cached;
    const isNear = cached && cached.version < head.version && head.version - cached.version < SNAPSHOT_EVERY;
    const position = await this.store.positionAt(stream, head.version, isNear ? cached : undefined);
    this.positions.set(stream.id, position);
    return position;
  }

  /** Unchecked, and so only for a writer whose append fails unless this is the head. */
  guess(stream: Stream): Position | undefined {
    return this.positions.get(stream.id);
  }

  /** Only for a position that has been committed. */
  advance(stream: Stream, position: Position): void {
    this.positions.set(stream.id, position);
  }

  forget(stream: Pick<Stream, 'id'>): void {
    this.positions.delete(stream.id);
  }
}
