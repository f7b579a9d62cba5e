import { pathOf, type Position, type Step } from '@annales/engine';
import { LRUCache } from 'lru-cache';
import type { EventStore } from '../event-store';
import type { Stream } from '../log/stream';
import { goesOn } from './refold';
import { SharedParts } from './shared-parts';
import { SNAPSHOT_EVERY } from './snapshots';

/** The positions of the games in play. Any node may write to a stream, so each read checks the head. */
export class StateCache {
  private readonly positions: LRUCache<string, Position>;
  private readonly parts = new SharedParts();

  constructor(
    private readonly store: EventStore,
    mostGames: number,
  ) {
    this.positions = new LRUCache({ max: mostGames });
  }

  get size(): number {
    return this.positions.size;
  }

  /** Within a transaction, give its store. */
  async current(stream: Stream, store = this.store): Promise<Position> {
    const head = await store.head(stream);
    const cached = this.positions.get(stream.id);
    if (cached?.hash === head.hash) return cached;
    const isNear = cached && cached.version < head.version && head.version - cached.version < SNAPSHOT_EVERY;
    const position = isNear
      ? await store.positionAt(stream, head.version, cached)
      : this.thinned(await store.positionAt(stream, head.version));
    this.positions.set(stream.id, position);
    return position;
  }

  /** What another node has committed, as if it had been played here. */
  async retrace(stream: Stream, after: number, through: number): Promise<{ before: Position; step: Step }> {
    const entries = await this.store.read(stream, after, through);
    const cached = this.guess(stream);
    const before = cached && goesOn(entries, cached) ? cached : await this.store.positionAt(stream, after);
    const path = pathOf(stream.rules, before, entries);
    const position = path.at(-1) ?? before;
    if ((this.guess(stream)?.version ?? 0) < through) this.advance(stream, position);
    return { before, step: { entries, position, path } };
  }

  /** Unchecked, and so only for a caller who has a way of its own to tell whether this is the head. */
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

  private thinned(position: Position): Position {
    return { ...position, state: this.parts.share(position.state) };
  }
}
