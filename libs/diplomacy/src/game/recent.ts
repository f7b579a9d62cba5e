import type { Board } from '../board/board';
import { kindOf } from '../board/phase';
import type { Position } from '../board/situation';
import type { Capture, PhaseResults, RecentPhase } from './state';

/** The centres that have changed hands, in the board's order. */
export function capturesBetween({ provinces }: Board, before: Position, after: Position): Capture[] {
  return provinces.flatMap(({ id: centre }) => {
    const [from, power] = [before.centres[centre], after.centres[centre]];
    return power === undefined || power === from ? [] : [{ centre, power, ...(from && { from }) }];
  });
}

/** A movement phase begins the list afresh. */
export function recentAfter(
  recent: readonly RecentPhase[],
  done: PhaseResults,
  captures: readonly Capture[],
): RecentPhase[] {
  return [...(kindOf(done.phase) === 'movement' ? [] : recent), { ...done, captures }];
}
