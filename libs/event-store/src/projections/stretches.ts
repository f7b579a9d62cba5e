import type { Position, Step } from '@annales/engine';
import type { EntityManager } from 'typeorm';
import type { Stream } from '../log/stream';
import { momentsOf } from './batches';
import { moveCheckpoints } from './checkpoints';
import type { Moment, Projection } from './projection';
import { writeRows } from './write-rows';

/** Commands that this node has committed to a stream one after another, and has not yet projected. */
export interface Stretch {
  readonly stream: Stream;
  readonly from: Position;
  readonly to: Position;
  /** Absent if they must be read from the log. */
  readonly commands?: (readonly Moment[])[];
}

/** In events. It bounds what is held while the projections lag. */
const LONGEST_STRETCH = 2000;

export function lengthen(
  earlier: Stretch | undefined,
  stream: Stream,
  before: Position,
  step: Step,
): Stretch {
  const { from, commands }: Pick<Stretch, 'from' | 'commands'> = earlier ?? { from: before, commands: [] };
  const to = step.position;
  const isUnbroken = !earlier || earlier.to.version === before.version;
  if (!commands || !isUnbroken || to.version - from.version > LONGEST_STRETCH)
    return { stream, from: to, to };
  commands.push(...momentsOf(stream.rules, before, step.entries, step.path).commands);
  return { stream, from, to, commands };
}

/**
 * Projects the stretches of many streams together, as part of a transaction. Resolves to the streams that it
 * left behind, because a checkpoint was not where the stretch begins.
 */
export async function projectStretches(
  manager: EntityManager,
  projections: readonly Projection[],
  stretches: readonly Stretch[],
): Promise<Stream[]> {
  const moves = stretches.flatMap(({ stream, from, to, commands }) => {
    if (!commands) return [];
    const span = { streamId: stream.id, from: from.version, to: to.version };
    const batch = { before: from.state, after: to.state, commands };
    const followers = projections.filter(({ game }) => game === stream.rules.id);
    return followers.map((follower) => ({ ...span, projection: follower.name, follower, batch }));
  });
  const made = await moveCheckpoints(manager, moves);
  for (const projection of projections) {
    const own = [...made].filter(({ follower }) => follower === projection);
    const filings = own.map(({ streamId, batch }) => ({ streamId, rows: projection.rowsOf(batch) }));
    await writeRows(manager, projection.table, filings);
  }
  const stuck = new Set(moves.filter((move) => !made.has(move)).map(({ streamId }) => streamId));
  return stretches
    .filter(({ stream, commands }) => !commands || stuck.has(stream.id))
    .map(({ stream }) => stream);
}
