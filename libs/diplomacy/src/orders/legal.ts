import type { Unit } from '../board/board';
import type { Area } from '../board/geography';
import { kindOf } from '../board/phase';
import type { Situation } from '../board/situation';
import { checkOrder } from './check';
import type { Order } from './order';
import { couldBeConvoyed } from './sea-routes';

/** The areas in which a power has something to order in this phase. */
export function orderableAreas(situation: Situation, power: string): Area[] {
  const { geography, position } = situation;
  const kind = kindOf(position.phase);
  const areasOf = (units: readonly Unit[]): Area[] =>
    units.filter((unit) => unit.power === power).map(({ at }) => geography.area(at));
  if (kind === 'retreat') return areasOf(position.dislodged);
  const adjustment = kind === 'movement' ? undefined : situation.adjustmentOf(power);
  if (adjustment === undefined || adjustment < 0) return areasOf(position.units);
  return adjustment > 0 ? situation.buildSitesOf(power) : [];
}

/** Every order that a power may give in an area. A support to move names no coast, which covers both. */
export function legalOrders(situation: Situation, power: string, area: Area): Order[] {
  return candidatesIn(situation, area).flatMap((order) => {
    const checked = checkOrder(situation, power, order);
    return checked.ok ? [checked.value] : [];
  });
}

function candidatesIn(situation: Situation, area: Area): Order[] {
  const at = area.id;
  const unit = situation.unitIn(area);
  switch (kindOf(situation.position.phase)) {
    case 'movement':
      return unit ? movementsOf(situation, unit, area) : [];
    case 'retreat': {
      const retreats = situation.dislodgedFrom(area)?.retreats ?? [];
      return [...retreats.map((to): Order => ({ type: 'retreat', at, to })), { type: 'disband', at }];
    }
    case 'adjustment': {
      const berths = area.coasts.length > 0 ? area.coasts : [at];
      const fleets = berths.map((berth): Order => ({ type: 'build', at: berth, kind: 'fleet' }));
      return [{ type: 'build', at, kind: 'army' }, ...fleets, { type: 'disband', at }];
    }
  }
}

function movementsOf(situation: Situation, unit: Unit, area: Area): Order[] {
  const { geography, position } = situation;
  const { at } = unit;
  const others = position.units.filter((other) => other !== unit);
  const near = area.neighbours.filter((neighbour) => geography.reaches(unit, neighbour));

  const supportsOf = (other: Unit): Order[] => {
    const origin = geography.area(other.at);
    const canEnter = (target: Area): boolean =>
      geography.reaches(other, target) ||
      (other.kind === 'army' && couldBeConvoyed(situation, origin, target));
    const toMove = near
      .filter(canEnter)
      .map(({ id }): Order => ({ type: 'support', at, from: other.at, to: id }));
    return near.includes(origin) ? [{ type: 'support', at, from: other.at }, ...toMove] : toMove;
  };
  const convoysOf = (other: Unit): Order[] =>
    landingsOf(situation, other).map((to) => ({ type: 'convoy', at, from: other.at, to }));

  return [
    { type: 'hold', at },
    ...geography.stepsOf(unit).map((to): Order => ({ type: 'move', at, to })),
    ...landingsOf(situation, unit).map((to): Order => ({ type: 'move', at, to, byConvoy: true })),
    ...others.flatMap(supportsOf),
    ...(area.terrain === 'sea' ? others.flatMap(convoysOf) : []),
  ];
}

/** The coasts to which the fleets at sea could carry a unit. */
function landingsOf(situation: Situation, unit: Unit): string[] {
  const origin = situation.geography.area(unit.at);
  if (unit.kind === 'fleet') return [];
  const reached = new Set([origin]);
  for (const area of reached) {
    const isManned = (sea: Area): boolean => sea.terrain === 'sea' && situation.unitIn(sea) !== undefined;
    if (area === origin) for (const sea of area.neighbours.filter(isManned)) reached.add(sea);
    else if (isManned(area)) for (const next of area.neighbours) reached.add(next);
  }
  return [...reached].filter((area) => area !== origin && area.terrain === 'coast').map(({ id }) => id);
}
