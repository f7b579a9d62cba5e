import { accept, type Checked, type Decision, pass, refuse } from '@annales/engine';
import { type Campaign, withoutDestination } from '../campaign/campaign';
import type { RomeOrders } from '../campaign/commands';
import type { RomeEvent } from '../campaign/events';
import { type Detachment, namedProvince, ownDetachment } from '../campaign/named';
import { provinceName } from '../content/content';
import { costOf } from './movement-points';
import { noRoute, type Path, pathsFrom, whySpent, whyTooFar } from './routes';

export function moveUnits(
  campaign: Campaign,
  faction: string,
  order: RomeOrders['MoveUnits'],
): Decision<RomeEvent> {
  const detachment = ownDetachment(campaign, faction, order.units);
  if (!detachment.ok) return detachment;
  const { units } = detachment.value;
  const spent = whySpent(campaign, units);
  if (spent) return spent;
  const path = pathOfMarch(campaign, detachment.value, order.to);
  if (!path.ok) return path;
  return (
    whyTooFar(campaign, units, path.value, order.to) ?? accept(march(campaign, detachment.value, path.value))
  );
}

export function pathOfMarch(campaign: Campaign, { province }: Detachment, to: string): Checked<Path> {
  const destination = namedProvince(campaign, to);
  if (!destination.ok) return destination;
  const name = provinceName(campaign.content, to);
  if (destination.value.owner !== province.owner)
    return refuse('not-your-province', `${name} is not yours: invade it instead.`);
  if (to === province.id) return refuse('already-there', `Those units are already in ${name}.`);
  const path = pathsFrom(campaign, province.id).get(to);
  return path ? pass(path) : noRoute(campaign, province.id, to);
}

/** With a destination, this is one leg of a longer march. */
export function march(
  campaign: Campaign,
  { province, units }: Detachment,
  path: Path,
  destination?: string,
): RomeEvent {
  const to = path.at(-1) ?? province.id;
  const mustHalt = campaign.conqueredThisTurn.includes(to);
  const arriving = units.map((unit) => ({
    ...withoutDestination(unit),
    movement: mustHalt ? 0 : unit.movement - costOf(path),
    ...(destination !== undefined && destination !== to && { destination }),
  }));
  return {
    type: 'UnitsMarched',
    data: { faction: province.owner, from: province.id, to, path, units: arriving },
  };
}
