import type { Viewer } from '@annales/engine';
import type { DiplomacyEvent } from '../game/messages';
import type { DiplomacyState, DiplomacyView } from '../game/state';
import { evolvePowerUps, powerUpsSeenBy } from './power-ups/stock';
import { evolveSpyings, isKnownTo } from './spying/spying';

// Each optional rule keeps its own part of the state, which a game without that rule does not have.

export function evolveExtras(state: DiplomacyState, event: DiplomacyEvent): DiplomacyState {
  const { powerUps, spying } = state.rules;
  if (!powerUps && !spying) return state;
  return {
    ...state,
    ...(powerUps && { powerUps: evolvePowerUps(state.powerUps, event) }),
    ...(spying && { spyings: evolveSpyings(state.spyings, event) }),
  };
}

export function viewExtras(
  { powerUps, spyings }: DiplomacyState,
  viewer: Viewer,
): Pick<DiplomacyView, 'powerUps' | 'spyings'> {
  return {
    ...(powerUps && { powerUps: powerUpsSeenBy(powerUps, viewer) }),
    ...(spyings && { spyings: spyings.filter((spying) => isKnownTo(spying, viewer)) }),
  };
}
