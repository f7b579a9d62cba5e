import { type Dice, shuffle } from '@annales/engine';
import type { DiplomacyView } from '../game/state';
import { Draft } from './draft';
import { guessesAt } from './guesses';
import type { Staff } from './missions';
import type { Plan } from './plan';
import { theatreOf, Wargame } from './wargame';

/** The budget of work: how often each mission is tried, and the most trials in all. */
const ROUNDS = 3;
const MOST_TRIALS = 300;
const WHIM = 4;

/** Starts from a draft, forces one mission after another into it, and keeps each change that fares better. */
export function searchPlan(staff: Staff, dice: Dice, view: DiplomacyView): Plan {
  const wargame = wargameOf(staff, dice, view);
  const draft = new Draft(staff, dice, WHIM);
  const trials = Array.from({ length: ROUNDS }, () => shuffle(dice, staff.missions)).flat();

  let best = draft.complete();
  let bestScore = wargame.scoreOf(best.orders);
  for (const mission of trials.slice(0, MOST_TRIALS)) {
    const supporters = shuffle(dice, mission.helpers).slice(dice.below(mission.helpers.length + 1));
    if (mission.helpers.length === 0 && best.taskOf(mission.unit)?.mission === mission) continue;
    const plan = best.copy();
    plan.undertake(mission, supporters);
    const score = wargame.scoreOf(draft.complete(plan).orders);
    if (score > bestScore) [best, bestScore] = [plan, score];
  }
  return best;
}

function wargameOf(staff: Staff, dice: Dice, view: DiplomacyView): Wargame {
  const { outlook } = staff;
  const theatre = theatreOf(outlook);
  const powers = new Set(theatre.position.units.map(({ power }) => power));
  const rivals = [...powers].filter((power) => power !== outlook.power);
  return new Wargame(staff, theatre, guessesAt(outlook, rivals, dice, view));
}
