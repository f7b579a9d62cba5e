import type { Place, Unit } from '../board/board';
import type { Area } from '../board/geography';
import type { Order } from '../orders/order';
import { seaRoute } from '../orders/sea-routes';
import type { Outlook } from './outlook';

/** One thing that a unit could do for itself: stay, step, or cross the sea. */
export interface Mission {
  readonly unit: Unit;
  readonly origin: Area;
  readonly target: Area;
  readonly order: Order;
  /** The fleets that must convoy it. */
  readonly carriers: readonly Unit[];
  /** The units that could support it. None, where no other power could interfere. */
  readonly helpers: readonly Unit[];
  /** Of standing in the target. */
  readonly worth: number;
  /** What it is likely to add to staying put. */
  readonly gain: number;
  /** How much a support is worth to it. */
  readonly need: number;
}

/** How often a move gets through. */
const CHANCE = { supportedAttack: 0.7, loneAttack: 0.2, loneRace: 0.7 };
/** What a fleet gives up to convoy. */
const CARRIER_COST = 4;
const OCCUPANT_WEIGHT = 2;
const CENTRE_WEIGHT = 3;

/** Knows all that a power's units could do. */
export class Staff {
  readonly missions: readonly Mission[];
  private readonly stays: ReadonlyMap<Unit, Mission>;

  constructor(readonly outlook: Outlook) {
    const { units, situation } = outlook;
    this.stays = new Map(units.map((unit) => [unit, missionTo(outlook, unit, unit.at, [])]));
    this.missions = units.flatMap((unit) => [
      this.stayOf(unit),
      ...situation.geography.stepsOf(unit).map((to) => missionTo(outlook, unit, to, [])),
      ...(unit.kind === 'army' ? landingsOf(outlook, unit) : []),
    ]);
  }

  stayOf(unit: Unit): Mission {
    const stay = this.stays.get(unit);
    if (!stay) throw new RangeError(`The unit in ${unit.at} is not ${this.outlook.power}'s.`);
    return stay;
  }
}

function landingsOf(outlook: Outlook, army: Unit): Mission[] {
  const { situation, power } = outlook;
  const { geography } = situation;
  const origin = geography.area(army.at);
  const isOurs = (area: Area): boolean => area.terrain === 'sea' && situation.unitIn(area)?.power === power;
  const seas = new Set(origin.neighbours.filter(isOurs));
  for (const sea of seas) for (const next of sea.neighbours.filter(isOurs)) seas.add(next);

  return [...new Set([...seas].flatMap(({ neighbours }) => neighbours))]
    .filter((area) => area.terrain === 'coast' && area !== origin && !geography.reaches(army, area))
    .map((shore) => {
      const carriers = (seaRoute(origin, shore, isOurs) ?? []).flatMap((sea) => situation.unitIn(sea) ?? []);
      return missionTo(outlook, army, shore.id, carriers);
    });
}

function missionTo(outlook: Outlook, unit: Unit, to: Place, carriers: readonly Unit[]): Mission {
  const { geography } = outlook.situation;
  const [origin, target] = [geography.area(unit.at), geography.area(to)];
  const canHelp = (other: Unit): boolean =>
    other !== unit && !carriers.includes(other) && geography.reaches(other, target);
  const helpers = outlook.isContested(target) ? outlook.units.filter(canHelp) : [];
  const worth = outlook.worthOf({ kind: unit.kind, at: to });
  const rise = worth + outlook.guardOf(target) - outlook.valueOf(unit);
  const gain = Math.min(rise, rise * chanceOf(outlook, target, helpers)) - CARRIER_COST * carriers.length;
  const need = needOf(outlook, origin, target);
  return { unit, origin, target, order: orderFor(unit, to, carriers), carriers, helpers, worth, gain, need };
}

/** A lone foe cannot dislodge a unit that stays. */
function needOf(outlook: Outlook, origin: Area, target: Area): number {
  const foes = outlook.foesBeside(target).length + (outlook.foeIn(target) ? OCCUPANT_WEIGHT : 0);
  return (origin === target ? foes - 1 : foes) * (target.centre ? CENTRE_WEIGHT : 1);
}

function chanceOf(outlook: Outlook, target: Area, helpers: readonly Unit[]): number {
  if (outlook.foeIn(target)) return helpers.length > 0 ? CHANCE.supportedAttack : CHANCE.loneAttack;
  return outlook.foesBeside(target).length > helpers.length ? CHANCE.loneRace : 1;
}

function orderFor({ at }: Unit, to: Place, carriers: readonly Unit[]): Order {
  if (to === at) return { type: 'hold', at };
  return carriers.length > 0 ? { type: 'move', at, to, byConvoy: true } : { type: 'move', at, to };
}
