import { STEP_COST } from '../../movement/movement-points';
import { edgesAgainst } from '../judgement/matchups';
import { memo } from '../memo';
import type { Land, Troop } from '../survey/lands';
import type { Survey } from '../survey/survey';
import {
  dangerOf,
  defenceOf,
  targetsFrom,
  worthOfKeeping,
  worthOfMight,
  worthOfTaking,
} from '../survey/worth';

export interface Invasion {
  readonly target: Land;
  /** Where the army gathers, and crosses the border. */
  readonly base: Land;
  readonly troops: readonly Troop[];
  readonly chance: number;
  /** What it is expected to bring, in gold, when all its costs are paid. */
  readonly gain: number;
}

/** Cavalry can ride this far and still invade. */
const LONGEST_APPROACH = 2;
const LARGEST_ARMY = 200;
/** The share of the weaker army's might that a battle costs the invader. */
const WEAR = 0.35;
/** What else a unit might have done with its turn, as a share of its price. */
const OTHER_USES = 0.04;

/** A province that was just taken is the likeliest to be attacked. At 1, border provinces change hands every turn. */
const FEAR_OF_LOSING_IT = 2;

/** The troops that could invade from a province this turn, a list for each garrison, nearest first. */
function withinReach({ roads, level }: Survey, base: Land): Troop[][] {
  const isOnCall = ({ needsRest, might }: Troop): boolean => !needsRest || (level.sendsWounded && might > 0);
  const garrisons: Troop[][] = [];
  for (const [land, steps] of roads.stepsWithin(base, LONGEST_APPROACH)) {
    const able = land.troops.filter((troop) => troop.movement >= (steps + 1) * STEP_COST && isOnCall(troop));
    if (able.length > 0) garrisons.push(able);
  }
  return garrisons;
}

/** What it costs, for each unit of might, to take troops from a province. Negative where they are in peril. */
function costOfLeaving(survey: Survey, home: Land, target: Land): number {
  const threat = survey.threats.against(home, target);
  const guarded = dangerOf(survey, threat, home.might);
  const bare = dangerOf(survey, threat, 0);
  const peril = dangerOf(survey, survey.threats.against(home), home.might);
  return ((bare - guarded) * worthOfKeeping(survey, home)) / home.might - peril * worthOfMight(survey);
}

export function leastChanceOf({ level, temperament }: Survey): number {
  return level.leastChance - temperament.daring;
}

/** Adds troops one by one, and keeps the army that promises most. */
function bestArmy(survey: Survey, base: Land, target: Land, troops: readonly Troop[]): Invasion | undefined {
  const { judge, level, threats } = survey;
  const price = worthOfMight(survey);
  const edgeOf = edgesAgainst(judge, level.studiesEnemy ? target.troops : []);
  const worth = worthOfTaking(survey, target);
  const defence = defenceOf(survey, target);
  const riposte = threats.against(target, target);
  const leaving = new Map<Land, number>();

  let [might, attack, cost] = [0, 0, 0];
  let best = { size: 0, chance: 0, gain: 0 };
  troops.forEach(({ home, type, might: added }, index) => {
    might += added;
    attack += added * edgeOf(type);
    cost += added * (OTHER_USES * price + memo(leaving, home, () => costOfLeaving(survey, home, target)));
    const chance = judge.chanceOf(attack, defence);
    if (chance < leastChanceOf(survey)) return;
    const danger = dangerOf(survey, riposte, might - judge.exhaustion * defence);
    const kept = Math.max(0, 1 - FEAR_OF_LOSING_IT * danger);
    const prize = kept * worth - danger * might * price;
    const gain = chance * prize - WEAR * Math.min(might, defence) * price - cost;
    if (gain > best.gain) best = { size: index + 1, chance, gain };
  });
  if (best.size === 0) return undefined;
  return { target, base, troops: troops.slice(0, best.size), chance: best.chance, gain: best.gain };
}

/** Every invasion that is worth making, the best first. */
export function invasionsOf(survey: Survey): Invasion[] {
  const invasions: Invasion[] = [];
  for (const base of survey.own.lands) {
    const targets = targetsFrom(survey, base);
    if (targets.length === 0 || !survey.roads.isOpen(base)) continue;
    const garrisons = withinReach(survey, base);
    if (garrisons.length === 0) continue;
    for (const army of survey.level.gathers ? [garrisons.flat()] : garrisons) {
      for (const target of targets) {
        const invasion = bestArmy(survey, base, target, army.slice(0, LARGEST_ARMY));
        if (invasion) invasions.push(invasion);
      }
    }
  }
  return invasions.sort((a, b) => b.gain - a.gain);
}
