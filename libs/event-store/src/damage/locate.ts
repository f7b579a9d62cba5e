import type { EntityManager } from 'typeorm';
import { readPages } from '../log/read';
import type { Stream } from '../log/stream';
import { type Damage, Flaw } from './damage';

/** Follows the chain from its start, so that what is called sound has been seen to be. */
export async function locateDamage(manager: EntityManager, stream: Stream, flaw: Flaw): Promise<Damage> {
  let soundThrough = 0;
  try {
    for await (const page of readPages(manager, stream, 0, flaw.version - 1)) {
      for (const { version, cause } of page) {
        const end = cause ? version + cause.events - 1 : Infinity;
        if (end < flaw.version) soundThrough = end;
      }
    }
  } catch (earlier) {
    if (earlier instanceof Flaw) return locateDamage(manager, stream, earlier);
    throw earlier;
  }
  return { damagedAt: flaw.version, soundThrough, reason: flaw.message };
}
