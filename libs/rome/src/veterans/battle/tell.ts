import type { Labeller } from '../../battle/account/labels';
import { decimal, decimalBeside, percent, type Working } from '../../battle/account/working';
import type { Battle } from '../../battle/battle';
import { soldierName } from '../squads/names';
import { FULL_HEALTH, rankFactor, rankName, stateOf } from '../squads/soldier';
import type { BoutAccount, DuelAccount, Duellist, RoundAccount } from './account';
import type { Ranges } from './ranges';
import type { DuelOutcome } from './records';

export interface ToldDuel {
  readonly sentence: string;
  readonly working: Working;
}

const OUTCOMES: readonly DuelOutcome[] = ['striker', 'target', 'both'];
const DEPARTURES = { hospitalised: 'is carried to hospital', dead: 'dies', deserted: 'deserts' };

/** Such as "Captain Gaius Fabius". */
export function duellistName(battle: Battle, { side, unit, before }: Duellist): string {
  return `${rankName(before.rank)} ${soldierName(battle[side].faction, unit, before.number)}`;
}

export function roundHeading({ round, striking }: RoundAccount): string {
  return `Round ${round}: the ${striking} strikes`;
}

export function boutHeading({ kind, striker, target }: BoutAccount, labelOf: Labeller): string {
  return `${labelOf(striker)} ${kind === 'volley' ? 'shoot at' : 'close with'} ${labelOf(target)}`;
}

export function tellDuel(battle: Battle, duel: DuelAccount): ToldDuel {
  const departures = [duel.striker, duel.target].flatMap((duellist) => {
    const state = stateOf(duellist.after);
    return state === 'fit' ? [] : [`${duellistName(battle, duellist)} ${DEPARTURES[state]}.`];
  });
  return { sentence: [blowOf(battle, duel), ...departures].join(' '), working: explainDuel(battle, duel) };
}

function blowOf(battle: Battle, duel: DuelAccount): string {
  const [striker, target] = [duellistName(battle, duel.striker), duellistName(battle, duel.target)];
  if (duel.kind === 'volley')
    return `${striker} ${duel.outcome === 'target' ? 'misses' : 'shoots'} ${target}.`;
  if (duel.outcome === 'both') return `${striker} and ${target} wound each other.`;
  return duel.outcome === 'striker'
    ? `${striker} wounds ${target}.`
    : `${target} parries, and wounds ${striker}.`;
}

/** What it means for the roll to fall in a range. */
function rangeName({ kind }: DuelAccount, outcome: DuelOutcome): string {
  const names =
    kind === 'volley'
      ? { striker: 'a clean hit', target: 'a miss', both: 'a hit, with no reply' }
      : { striker: 'the striker wins', target: 'the target wins', both: 'both are hit' };
  return names[outcome];
}

/** The three ranges in their order, each such as "0 to 4: the striker wins (44.44%)". */
export function tellRanges(duel: DuelAccount): { outcome: DuelOutcome; words: string }[] {
  const { ranges } = duel;
  const ends = endsOf(ranges);
  return OUTCOMES.map((outcome) => {
    const span = `${decimal(ends[outcome] - ranges[outcome])} to ${decimal(ends[outcome])}`;
    const chance = percent((100 * ranges[outcome]) / ranges.total);
    return { outcome, words: `${span}: ${rangeName(duel, outcome)} (${chance})` };
  });
}

export function tellRoll(duel: DuelAccount): string {
  const { roll, outcome } = duel;
  const ends = endsOf(duel.ranges);
  const nearestEnd =
    Math.abs(roll - ends.striker) < Math.abs(roll - ends.target) ? ends.striker : ends.target;
  return `rolled ${decimalBeside(roll, nearestEnd)}: ${rangeName(duel, outcome)}`;
}

function endsOf({ striker, target, total }: Ranges): Record<DuelOutcome, number> {
  return { striker, target: striker + target, both: total };
}

function explainDuel(battle: Battle, duel: DuelAccount): Working {
  const { ranges } = duel;
  return {
    label: 'total',
    value: decimal(ranges.total),
    formula: OUTCOMES.map((range) => decimal(ranges[range])).join(' + '),
    remarks: [...tellRanges(duel).map(({ words }) => words), tellRoll(duel)],
    parts: [explainPoints(battle, duel, 'striker'), explainPoints(battle, duel, 'target')],
  };
}

/** The first remark names the formula's factors, and the rest are what the duel took from him. */
export function explainPoints(battle: Battle, duel: DuelAccount, role: 'striker' | 'target'): Working {
  const duellist = duel[role];
  const [uses, opponent] = role === 'striker' ? ['Attack', duel.target] : ['Defence', duel.striker];
  const { statistic, points, before } = duellist;
  return {
    label: `points of ${duellistName(battle, duellist)}`,
    value: decimal(points),
    formula: `${decimal(statistic)} × ${decimal(rankFactor(before.rank))} × ${before.endurance}%`,
    remarks: [`${uses} × rank × endurance`, ...tollsOf(duellist, opponent)],
    parts: [],
  };
}

function tollsOf({ before, after }: Duellist, { power }: Duellist): string[] {
  const changes = {
    health: `health ${before.health} to ${after.health} of ${FULL_HEALTH}, by Power ${decimal(power)}`,
    morale: `morale ${before.morale}% to ${after.morale}%`,
    endurance: `endurance ${before.endurance}% to ${after.endurance}%`,
  };
  return (['health', 'morale', 'endurance'] as const)
    .filter((figure) => before[figure] !== after[figure])
    .map((figure) => changes[figure]);
}
