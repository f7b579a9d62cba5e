import { LRUCache } from 'lru-cache';
import { hash } from 'node:crypto';

const LEAST_SHARED_BYTES = 4096;
const MOST_PARTS = 100;

/**
 * Lets states hold one copy of a large field in which they are equal, as those of all games on one map are in
 * their content. That is safe because no rule changes a state in place.
 */
export class SharedParts {
  private readonly parts = new LRUCache<string, object>({ max: MOST_PARTS });

  share(state: unknown): unknown {
    if (typeof state !== 'object' || state === null || Array.isArray(state)) return state;
    return Object.fromEntries(Object.entries(state).map(([field, part]) => [field, this.oneCopyOf(part)]));
  }

  private oneCopyOf(part: unknown): unknown {
    if (typeof part !== 'object' || part === null) return part;
    const json = JSON.stringify(part);
    if (json.length < LEAST_SHARED_BYTES) return part;
    const key = hash('sha256', json);
    const copy = this.parts.get(key) ?? part;
    this.parts.set(key, copy);
    return copy;
  }
}
