import { accept, type Decision } from '@annales/engine';
import { Course } from '../war/course';
import type { TerritoriumEvent, TerritoriumOrders } from '../war/messages';
import type { War } from '../war/war';
import { actingHolding } from './acting';

export function setOption(
  war: War,
  { territory, option }: TerritoriumOrders['SetOption'],
): Decision<TerritoriumEvent> {
  const holding = actingHolding(war, territory);
  if (!holding.ok) return holding;
  const course = new Course(war).add({ type: 'OptionSet', data: { side: war.active, territory, option } });
  return accept(...course.report().events);
}
