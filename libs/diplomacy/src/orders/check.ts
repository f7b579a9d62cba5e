import { type Checked, pass, refuse } from '@annales/engine';
import type { Unit } from '../board/board';
import type { Area } from '../board/geography';
import { kindOf } from '../board/phase';
import type { Dislodged, Situation } from '../board/situation';
import { checkMovement, checkStep, illegal } from './check-movement';
import type { Build, Order } from './order';

/**
 * An order in its full form, if the position makes it possible, whatever the other orders are.
 * It does not count builds or disbands against their allowance.
 */
export function checkOrder(situation: Situation, power: string, order: Order): Checked<Order> {
  const area = situation.geography.area(order.at);
  const kind = kindOf(situation.position.phase);
  if (kind === 'retreat') {
    const unit = situation.dislodgedFrom(area);
    if (unit?.power === power) return checkRetreat(situation, unit, order);
    return illegal(`No unit of yours must retreat from ${area.name}.`);
  }
  if (order.type === 'build') {
    return kind === 'adjustment'
      ? checkBuild(situation, power, order)
      : illegal('Units are built only in winter.');
  }

  const unit = situation.unitIn(area);
  if (unit?.power !== power) return illegal(`You have no unit in ${area.name}.`);
  return kind === 'movement' ? checkMovement(situation, unit, order) : checkRemoval(situation, unit, order);
}

/** The power that could give an order, going by where it is given. */
export function powerBehind(situation: Situation, order: Order): string | undefined {
  const area = situation.geography.area(order.at);
  if (kindOf(situation.position.phase) === 'retreat') return situation.dislodgedFrom(area)?.power;
  return order.type === 'build' ? area.home : situation.unitIn(area)?.power;
}

function checkRetreat({ geography }: Situation, unit: Dislodged, order: Order): Checked<Order> {
  if (order.type === 'disband') return pass({ type: 'disband', at: unit.at });
  if (order.type !== 'retreat' && order.type !== 'move')
    return illegal('A dislodged unit can only retreat or disband.');
  const step = checkStep(geography, unit, order.to);
  if (step.ok && unit.retreats.includes(step.value))
    return pass({ type: 'retreat', at: unit.at, to: step.value });
  if (!step.ok && step.code === 'ambiguous-order') return step;
  const choices = unit.retreats.map((place) => geography.nameOf(place)).join(', ');
  return illegal(
    `The ${unit.kind} cannot retreat to ${geography.nameOf(order.to)}. Choose from: ${choices}.`,
  );
}

function checkRemoval(situation: Situation, unit: Unit, order: Order): Checked<Order> {
  if (order.type !== 'disband') return illegal('In winter, units are only built or disbanded.');
  if (situation.adjustmentOf(unit.power) < 0) return pass({ type: 'disband', at: unit.at });
  return illegal('You have a centre for every unit, so none may be disbanded.');
}

function checkBuild(situation: Situation, power: string, order: Build): Checked<Order> {
  const { geography } = situation;
  const area = geography.area(order.at);
  const fault = faultInSite(situation, power, area);
  if (fault) return illegal(fault);

  const kind = order.kind ?? onlyKindFor(area, order);
  if (!kind) return refuse('ambiguous-order', `Say what to build in ${area.name}: an army or a fleet.`);
  const at = kind === 'army' ? area.id : order.at;
  if (geography.canStand({ kind, at })) return pass({ type: 'build', at, kind });
  if (area.coasts.length === 0)
    return illegal(`A fleet cannot be built in ${area.name}, which has no coast.`);
  return refuse(
    'ambiguous-order',
    `Say which coast: ${area.coasts.map((coast) => geography.nameOf(coast)).join(' or ')}.`,
  );
}

function faultInSite(situation: Situation, power: string, area: Area): string | undefined {
  if (area.home !== power) return `${area.name} is not one of your home centres.`;
  if (situation.position.centres[area.id] !== power) return `You do not own ${area.name} now.`;
  if (situation.unitIn(area)) return `A unit stands in ${area.name}.`;
  return situation.adjustmentOf(power) > 0 ? undefined : 'You have no centre to spare for a new unit.';
}

function onlyKindFor(area: Area, { at }: Build): Build['kind'] {
  if (area.terrain === 'land') return 'army';
  return at === area.id ? undefined : 'fleet';
}
