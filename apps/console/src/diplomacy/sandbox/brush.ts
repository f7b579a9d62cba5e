import {
  type Area,
  type Position,
  provinceOf,
  type Situation,
  type Unit,
  type UnitKind,
} from '@annales/diplomacy';
import { type Checked, pass, refuse } from '@annales/engine';

export interface Brush {
  readonly power: string;
  readonly tool: UnitKind | 'centre' | 'erase';
}

/** The position after a tap. A second tap takes away what the first put there, once it has tried each coast. */
export function painted(situation: Situation, province: string, { power, tool }: Brush): Checked<Position> {
  const { geography, position } = situation;
  const area = geography.area(province);
  const standing = situation.unitIn(area);
  if (tool === 'erase') return pass(standing ? withUnit(position, area) : withOwner(position, area));
  if (tool === 'centre') {
    if (!area.centre) return refuse('bad-position', `${area.name} is not a supply centre.`);
    return pass(withOwner(position, area, position.centres[area.id] === power ? undefined : power));
  }
  const places = [area.id, ...area.coasts].filter((at) => geography.canStand({ kind: tool, at }));
  if (places.length === 0) return refuse('bad-position', `No ${tool} can stand in ${area.name}.`);
  const isSame = standing?.power === power && standing.kind === tool;
  const at = places[isSame ? places.indexOf(standing.at) + 1 : 0];
  return pass(withUnit(position, area, at === undefined ? undefined : { power, kind: tool, at }));
}

function withUnit(position: Position, { id }: Area, unit?: Unit): Position {
  const others = position.units.filter(({ at }) => provinceOf(at) !== id);
  if (!unit) return { ...position, units: others };
  const dislodged = position.dislodged
    .map((one) => ({ ...one, retreats: one.retreats.filter((to) => provinceOf(to) !== id) }))
    .filter(({ retreats }) => retreats.length > 0);
  return { ...position, units: [...others, unit], dislodged };
}

function withOwner(position: Position, { id }: Area, power?: string): Position {
  const others = Object.fromEntries(Object.entries(position.centres).filter(([centre]) => centre !== id));
  return { ...position, centres: power === undefined ? others : { ...others, [id]: power } };
}
