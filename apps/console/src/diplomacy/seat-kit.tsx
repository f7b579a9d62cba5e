import { lazy } from 'react';
import type { SeatKit } from '../game-entry';
import { Emblem } from './map/pieces/emblem';
import { CastContext, namesIn, powerName } from './map/powers';
import { outlineFrom } from './outline';

export const USUAL_COMPUTER = 'normal';

const Briefing = lazy(async () => ({ default: (await import('./setup/briefing')).Briefing }));

export function seatKitFor(given: unknown): SeatKit {
  const outline = outlineFrom(given);
  // A profile shows the games of every map with one kit, and so has no board to go by.
  const cast = given === undefined ? undefined : outline.board;
  return {
    sideName: cast ? namesIn(cast) : powerName,
    Emblem: (props) => (
      <CastContext value={cast}>
        <Emblem {...props} />
      </CastContext>
    ),
    Briefing: () => <Briefing outline={outline} />,
    usualComputer: USUAL_COMPUTER,
    afterResigning: 'Your power falls into civil disorder, and its units only hold.',
  };
}
