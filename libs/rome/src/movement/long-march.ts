import { accept, type Decision, refuse } from '@annales/engine';
import { type Campaign, type Province, provincesOf, withoutDestination } from '../campaign/campaign';
import type { RomeOrders } from '../campaign/commands';
import type { RomeEvent } from '../campaign/events';
import { type Detachment, ownDetachment } from '../campaign/named';
import { march, pathOfMarch } from './march';
import { stepsFor } from './movement-points';
import { type Path, slowestOf } from './routes';

export function marchTowards(
  campaign: Campaign,
  faction: string,
  order: RomeOrders['MarchTowards'],
): Decision<RomeEvent> {
  const detachment = ownDetachment(campaign, faction, order.units);
  if (!detachment.ok) return detachment;
  const path = pathOfMarch(campaign, detachment.value, order.to);
  if (!path.ok) return path;
  const units = detachment.value.units.map((unit) => ({ ...unit, destination: order.to }));
  return accept(
    { type: 'MarchOrdered', data: { faction, province: detachment.value.province.id, units, to: order.to } },
    ...nextLeg(campaign, detachment.value, path.value),
  );
}

export function haltUnits(
  campaign: Campaign,
  faction: string,
  order: RomeOrders['HaltUnits'],
): Decision<RomeEvent> {
  const detachment = ownDetachment(campaign, faction, order.units);
  if (!detachment.ok) return detachment;
  const events = halt(detachment.value);
  return events.length > 0 ? accept(...events) : refuse('not-marching', 'Those units are on no march.');
}

export function halt({ province, units }: Detachment, blocked = false): RomeEvent[] {
  const halted = units.filter(({ destination }) => destination !== undefined).map(withoutDestination);
  if (halted.length === 0) return [];
  return [
    { type: 'MarchHalted', data: { faction: province.owner, province: province.id, units: halted, blocked } },
  ];
}

/** Marches go on as a turn ends, so that their player has had the whole turn to change them. */
export function continueMarches(campaign: Campaign, faction: string): RomeEvent[] {
  return provincesOf(campaign, faction).flatMap((province) =>
    destinationsIn(province).flatMap((to) => {
      const column = { province, units: province.units.filter(({ destination }) => destination === to) };
      const path = pathOfMarch(campaign, column, to);
      return path.ok ? nextLeg(campaign, column, path.value) : halt(column, true);
    }),
  );
}

function destinationsIn({ units }: Province): string[] {
  return [...new Set(units.flatMap(({ destination }) => destination ?? []))];
}

function nextLeg(campaign: Campaign, column: Detachment, path: Path): RomeEvent[] {
  const steps = stepsFor(slowestOf(column.units).movement);
  return steps > 0 ? [march(campaign, column, path.slice(0, steps + 1), path.at(-1))] : [];
}
