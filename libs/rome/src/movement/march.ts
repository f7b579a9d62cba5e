import { accept, type Decision, refuse } from '@annales/engine';
import type { Campaign } from '../campaign/campaign';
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
  const destination = namedProvince(campaign, order.to);
  if (!destination.ok) return destination;

  const { province, units } = detachment.value;
  const name = provinceName(campaign.content, order.to);
  if (destination.value.owner !== faction)
    return refuse('not-your-province', `${name} is not yours: invade it instead.`);
  if (order.to === province.id) return refuse('already-there', `Those units are already in ${name}.`);
  const spent = whySpent(campaign, units);
  if (spent) return spent;
  const path = pathsFrom(campaign, province.id).get(order.to);
  if (!path) return noRoute(campaign, province.id, order.to);
  return (
    whyTooFar(campaign, units, path, order.to) ?? accept(march(campaign, detachment.value, path, order.to))
  );
}

export function march(
  campaign: Campaign,
  { province, units }: Detachment,
  path: Path,
  to: string,
): RomeEvent {
  const mustHalt = campaign.conqueredThisTurn.includes(to);
  const arriving = units.map((unit) => ({ ...unit, movement: mustHalt ? 0 : unit.movement - costOf(path) }));
  return {
    type: 'UnitsMarched',
    data: { faction: province.owner, from: province.id, to, path, units: arriving },
  };
}
