import type { Position } from '@annales/engine';
import { LRUCache } from 'lru-cache';
import type { EventStore } from '../event-store';
import type { Stream } from '../log/stream';

const MOST_GAMES = 1000;

/** The positions of the games in play. Any node may write to a stream, so each read checks the head. */
export class StateCache {
  private readonly positions = new LRUCache<string, Position>({ max: MOST_GAMES });

  constructor(private readonly store: EventStore) {}

  async current(stream: Stream): Promise<Position> {
    const head = await this.store.head(stream);
    const cached = this.positions.get(stream.id);
    if (cached?.hash === head.hash) return cached;
    const position = await this.store.positionAt(stream, head.version);
    this.positions.set(stream.id, position);
    return position;
  }

  /** Only for a position that has been committed. */
  advance(stream: Stream, position: Position): void {
    this.positions.set(stream.id, position);
  }

  forget(stream: Pick<Stream, 'id'>): void {
    this.positions.delete(stream.id);
  }
}
