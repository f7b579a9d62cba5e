import { type ComputerPlayer, pick } from '@annales/engine';
import { type Campaign, provincesOf } from '../campaign/campaign';
import type { RomeCommand } from '../campaign/commands';
import { whyNot } from '../campaign/decide';
import { rosterOf } from '../content/content';
import { TAX_LEVELS } from '../economy/tax';
import { STEP_COST } from '../movement/movement-points';
import { type Destination, reachOf } from '../movement/reach';
import { basicGoalsIn } from '../victory/goal';
import { DOCTRINES } from './doctrines';
import { pickIfAny, type Turn, type WeightedWhim, type Whim } from './whim';

const MOST_YEARS_IDLED = 3;
const CHANCE_TO_STAY_BEHIND = 0.2;
/** Spending all that comes in, it would never meet a goal that asks for gold. */
const CHANCE_TO_SAVE = 0.9;

const setTax: Whim = ({ provinces, dice }) => ({
  type: 'SetTax',
  data: { province: pick(dice, provinces).id, level: pick(dice, TAX_LEVELS) },
});

const recruit: Whim = ({ campaign, faction, provinces, dice }) => {
  if (basicGoalsIn(campaign.goal).includes('TREASURY') && dice.fraction() < CHANCE_TO_SAVE) return undefined;
  const unit = pick(dice, rosterOf(campaign.content, faction)).type;
  return { type: 'RecruitUnit', data: { province: pick(dice, provinces).id, unit } };
};

const cancelTraining: Whim = ({ provinces, dice }) => {
  const province = pick(dice, provinces);
  const training = pickIfAny(dice, province.training);
  return training && { type: 'CancelTraining', data: { province: province.id, training: training.id } };
};

const disband: Whim = ({ provinces, dice }) => {
  const unit = pickIfAny(dice, pick(dice, provinces).units);
  return unit && { type: 'DisbandUnits', data: { units: [unit.id] } };
};

function sortie(
  { campaign, faction, provinces, dice }: Turn,
  kind: Destination['kind'],
): RomeCommand | undefined {
  const armies = provinces
    .map(({ units }) => units.filter(({ movement }) => movement >= STEP_COST))
    .filter((army) => army.length > 0);
  const army = pickIfAny(dice, armies) ?? [];
  const units = army.filter(() => dice.fraction() >= CHANCE_TO_STAY_BEHIND).map(({ id }) => id);
  const inReach = [...reachOf(campaign, faction, units)].filter(
    ([, destination]) => destination.kind === kind,
  );
  const [to] = pickIfAny(dice, inReach) ?? [];
  if (to === undefined) return undefined;
  return kind === 'march'
    ? { type: 'MoveUnits', data: { units, to } }
    : { type: 'Invade', data: { units, target: to } };
}

const WEIGHTS: readonly WeightedWhim[] = [
  [recruit, 30],
  [(turn) => sortie(turn, 'invade'), 25],
  [(turn) => sortie(turn, 'march'), 20],
  [() => ({ type: 'EndTurn', data: {} }), 12],
  [setTax, 10],
  [({ dice }) => ({ type: 'SkipYears', data: { years: 1 + dice.below(MOST_YEARS_IDLED) } }), 1],
  [cancelTraining, 1],
  [disband, 1],
];

function whimsIn({ resolver }: Campaign): Whim[] {
  const weights = [...WEIGHTS, ...(DOCTRINES[resolver].whims ?? [])];
  return weights.flatMap(([whim, weight]) => Array<Whim>(weight).fill(whim));
}

/** Gives every kind of legal order, at random. */
export const randomPlayer: ComputerPlayer<Campaign, RomeCommand> = {
  plan(campaign, faction, dice) {
    if (campaign.active !== faction) throw new RangeError(`The campaign is not waiting on ${faction}.`);
    const turn = { campaign, faction, provinces: provincesOf(campaign, faction), dice };
    const whims = whimsIn(campaign);
    for (;;) {
      const command = pick(dice, whims)(turn);
      if (command && !whyNot(campaign, faction, command)) return [{ command, reason: 'Chosen at random.' }];
    }
  },
};
