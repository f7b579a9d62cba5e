import { BATTLE_SIDES, type BattleEnding, type Survivor, type UnitWorking } from '../battle';
import type { BreakTest, Engagement, Flight, Parting, Strike } from '../basic/records';
import type { Weighing } from '../quick/quick';
import { explainAmok, explainBreakTest, explainClosing, explainFlight, explainStrike } from './explain-basic';
import { explainChanceToWin, explainLoss } from './explain-quick';
import type { Labeller } from './labels';
import { percent, type Working } from './working';

export type HappeningKind =
  'closing' | 'strike' | 'amok' | 'held' | 'broke' | 'escaped' | 'caught' | 'weighing';

/** One roll of a battle: what came of it, and why. */
export interface Happening {
  readonly kind: HappeningKind;
  /** The ids of the units concerned, the one that acted first. */
  readonly units: readonly string[];
  readonly sentence: string;
  readonly working: Working;
}

export interface Telling {
  readonly heading: string;
  readonly happenings: readonly Happening[];
}

export function tell({ type, data }: UnitWorking, labelOf: Labeller): Telling {
  switch (type) {
    case 'SkirmishBegan':
      return { heading: `${labelOf(data.attacker)} against ${labelOf(data.defender)}`, happenings: [] };
    case 'EngagementFought':
      return tellEngagement(data, labelOf);
    case 'FlightAttempted':
      return { heading: `${labelOf(data.unit)} try to flee`, happenings: [tellFlight(data, labelOf)] };
    case 'SkirmishEnded':
      return { heading: tellParting(data, labelOf), happenings: [] };
    case 'StrengthsWeighed':
      return tellWeighing(data, labelOf);
  }
}

function tellEngagement(
  { engagement, kind, fleeing, closing, strikes, breakTests }: Engagement,
  labelOf: Labeller,
): Telling {
  const happenings = [
    ...strikes.flatMap((strike) => tellStrike(strike, labelOf)),
    ...breakTests.map((test) => tellBreakTest(test, labelOf)),
  ];
  if (closing) {
    const sentence = kind === 'melee' ? 'They come to grips.' : 'The fight stays at range.';
    happenings.unshift({ kind: 'closing', units: [], sentence, working: explainClosing(closing, kind) });
  }
  const pursuit = fleeing === undefined ? '' : `, in pursuit of ${labelOf(fleeing)}`;
  return { heading: `Engagement ${engagement}: ${kind}${pursuit}`, happenings };
}

function tellStrike(strike: Strike, labelOf: Labeller): Happening[] {
  const { by, target, amok, casualties, targetSoldiers } = strike;
  const units = [by, target];
  const verb = strike.defenceSkill ? 'strike' : 'shoot at';
  const toll =
    casualties === targetSoldiers ? `all ${casualties}` : `${casualties || 'none'} of ${targetSoldiers}`;
  const sentence = `${labelOf(by)} ${verb} ${labelOf(target)}, killing ${toll}.`;
  const blow: Happening = { kind: 'strike', units, sentence, working: explainStrike(strike) };
  if (!amok) return [blow];
  const conduct = `${labelOf(by)} ${amok.ranAmok ? 'run amok among their own side' : 'stay in hand'}.`;
  return [{ kind: 'amok', units, sentence: conduct, working: explainAmok(amok) }, blow];
}

function tellBreakTest(test: BreakTest, labelOf: Labeller): Happening {
  const sentence = `${labelOf(test.unit)} ${test.broke ? 'break' : 'hold'}.`;
  return {
    kind: test.broke ? 'broke' : 'held',
    units: [test.unit],
    sentence,
    working: explainBreakTest(test),
  };
}

function tellFlight(flight: Flight, labelOf: Labeller): Happening {
  const { unit, pursuer, escaped } = flight;
  const sentence = `${labelOf(unit)} ${escaped ? 'get away from' : 'are caught by'} ${labelOf(pursuer)}.`;
  return {
    kind: escaped ? 'escaped' : 'caught',
    units: [unit, pursuer],
    sentence,
    working: explainFlight(flight),
  };
}

function tellParting({ attacker, defender }: Parting, labelOf: Labeller): string {
  const gone = [attacker, defender].filter(({ fate }) => fate !== 'standing');
  if (gone.length === 0) return 'Night falls on the skirmish';
  return gone
    .map(({ id, fate }) => `${labelOf(id)} ${fate === 'routed' ? 'flee the field' : 'are destroyed'}`)
    .join('; ');
}

function tellWeighing(weighing: Weighing, labelOf: Labeller): Telling {
  const verdict: Happening = {
    kind: 'weighing',
    units: [],
    sentence: `The ${weighing.winner} carries the day.`,
    working: explainChanceToWin(weighing, labelOf),
  };
  const losses = BATTLE_SIDES.map((side): Happening => ({
    kind: 'strike',
    units: weighing[side].units.map(({ id }) => id),
    sentence: `The ${side} loses ${percent(weighing[side].loss.percent)} of every unit.`,
    working: explainLoss(weighing, side, labelOf),
  }));
  return { heading: 'The armies are weighed', happenings: [verdict, ...losses] };
}

export function tellEnding({ result, engagements, attacker }: BattleEnding): string {
  if (result !== 'draw') return `The ${result} wins.`;
  const stillFighting = attacker.some(({ fate }: Survivor) => fate === 'standing');
  const wasOfSquads = attacker.some(({ squad }) => squad !== undefined);
  if (stillFighting && wasOfSquads) return 'A draw: both armies are too tired to go on.';
  return stillFighting
    ? `A draw: ${engagements} engagements have settled nothing.`
    : 'A draw: the last units of both armies left the field together.';
}
