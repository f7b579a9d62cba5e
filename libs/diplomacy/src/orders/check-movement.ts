import { type Checked, pass, type Refusal, refuse } from '@annales/engine';
import type { Place, Unit } from '../board/board';
import type { Geography } from '../board/geography';
import type { Situation } from '../board/situation';
import type { Convoy, Move, Order, Support } from './order';
import { couldBeConvoyed, isNeededLink } from './sea-routes';

export function illegal(detail: string): Refusal {
  return refuse('illegal-order', detail);
}

export function checkMovement(situation: Situation, unit: Unit, order: Order): Checked<Order> {
  switch (order.type) {
    case 'hold':
      return pass({ type: 'hold', at: unit.at });
    case 'move':
      return checkMove(situation, unit, order);
    case 'support':
      return checkSupport(situation, unit, order);
    case 'convoy':
      return checkConvoy(situation, unit, order);
    default:
      return illegal('In this phase a unit can hold, move, support or convoy.');
  }
}

/** Where a step leads. An army knows no coasts, and a fleet need not name the only one that it can reach. */
export function checkStep(geography: Geography, unit: Unit, wanted: Place): Checked<Place> {
  const area = geography.area(wanted);
  const to = unit.kind === 'army' ? area.id : wanted;
  if (geography.stepsOf(unit).includes(to)) return pass(to);
  const [only, other] = to === area.id ? geography.stepsInto(unit, area) : [];
  if (only !== undefined && other !== undefined) {
    return refuse(
      'ambiguous-order',
      `Say which coast: ${geography.nameOf(only)} or ${geography.nameOf(other)}.`,
    );
  }
  return only === undefined ? illegal(whyNoStep(geography, unit, to)) : pass(only);
}

function whyNoStep(geography: Geography, unit: Unit, to: Place): string {
  const [here, there] = [geography.area(unit.at), geography.area(to)];
  if (here === there) return `The ${unit.kind} is in ${here.name} already.`;
  if (unit.kind === 'army' && there.terrain === 'sea')
    return `An army cannot go to sea, and ${there.name} is sea.`;
  if (unit.kind === 'fleet' && there.terrain === 'land')
    return `A fleet cannot go inland, and ${there.name} has no coast.`;
  const way =
    unit.kind === 'fleet' && here.neighbours.includes(there)
      ? 'No coast leads from'
      : 'There is no border from';
  return `${way} ${geography.nameOf(unit.at)} to ${geography.nameOf(to)}.`;
}

function checkMove(situation: Situation, unit: Unit, { to, byConvoy }: Move): Checked<Move> {
  const { geography } = situation;
  const { at } = unit;
  if (byConvoy && unit.kind === 'fleet') return illegal('Only an army can be convoyed.');
  const [here, there] = [geography.area(at), geography.area(to)];
  const isOverseas = unit.kind === 'army' && (byConvoy ?? !geography.reaches(unit, there));
  if (isOverseas && couldBeConvoyed(situation, here, there)) {
    return pass({ type: 'move', at, to: there.id, byConvoy: true });
  }
  if (isOverseas && (byConvoy ?? (here !== there && here.terrain === 'coast' && there.terrain === 'coast'))) {
    return illegal(`No chain of fleets at sea could carry the army from ${here.name} to ${there.name}.`);
  }
  const step = checkStep(geography, unit, to);
  return step.ok ? pass({ type: 'move', at, to: step.value }) : step;
}

function checkSupport(situation: Situation, unit: Unit, order: Support): Checked<Support> {
  const { geography } = situation;
  const [here, origin] = [geography.area(unit.at), geography.area(order.from)];
  const supported = situation.unitIn(origin);
  if (!supported) return illegal(`There is no unit in ${origin.name} to support.`);
  if (supported === unit) return illegal('A unit cannot support itself.');
  const target = geography.area(order.to ?? order.from);
  if (!geography.reaches(unit, target)) {
    return illegal(`A unit supports only where it could move. ${whyNoStep(geography, unit, target.id)}`);
  }
  const { at } = unit;
  const from = supported.at;
  if (order.to === undefined) return pass({ type: 'support', at, from });

  const to = supported.kind === 'army' ? target.id : order.to;
  const canGo =
    (to === target.id ? geography.reaches(supported, target) : geography.stepsOf(supported).includes(to)) ||
    (supported.kind === 'army' && couldBeConvoyed(situation, origin, target, here));
  if (canGo) return pass({ type: 'support', at, from, to });
  return illegal(`The ${supported.kind} in ${origin.name} has no way to ${geography.nameOf(to)}.`);
}

function checkConvoy(situation: Situation, unit: Unit, order: Convoy): Checked<Convoy> {
  const { geography } = situation;
  const [here, from, to] = [geography.area(unit.at), geography.area(order.from), geography.area(order.to)];
  if (here.terrain !== 'sea') return illegal('Only a fleet at sea can convoy.');
  if (situation.unitIn(from)?.kind !== 'army') return illegal(`There is no army in ${from.name} to convoy.`);
  if (!isNeededLink(situation, here, from, to)) {
    return illegal(`No chain of fleets from ${from.name} to ${to.name} needs the fleet in ${here.name}.`);
  }
  return pass({ type: 'convoy', at: unit.at, from: from.id, to: to.id });
}
