import { type Campaign, provinceOf, regionOf } from '@annales/rome';
import type { LoggedEvent } from '../chronicle/entries';
import { UNITS_IN_A_HOST } from '../realm/threats';

/** An army on the move, as the map shows it. */
export interface Motion {
  readonly key: number;
  readonly faction: string;
  readonly path: readonly string[];
  readonly kind: 'march' | 'invade';
}

/** `grave`: a blow at the player, or a faction's end. `near`: on the player's borders. `far`: any other fighting. */
export type Weight = 'grave' | 'near' | 'far';

export function motionOf(before: Campaign, { version: key, type, data }: LoggedEvent): Motion | undefined {
  if (type === 'UnitsMarched') return { key, faction: data.faction, path: data.path, kind: 'march' };
  if (type === 'SquadsFellBack')
    return { key, faction: data.faction, path: [data.province, data.to], kind: 'march' };
  if (type !== 'ProvinceConquered' && type !== 'BattleEnded') return undefined;
  return { key, faction: before.active, path: [data.from, data.province], kind: 'invade' };
}

/** How much a rival's deed matters to the holder of some factions, if it is worth telling at all. */
export function weightOf(
  before: Campaign,
  { type, data }: LoggedEvent,
  mine: readonly string[],
): Weight | undefined {
  const isMine = (province: string): boolean => mine.includes(provinceOf(before, province).owner);
  const isNear = (province: string): boolean => regionOf(before.content, province).neighbours.some(isMine);

  if (type === 'FactionEliminated') return 'grave';
  if (type === 'SquadsFellBack' || type === 'SquadsCaptured')
    return isMine(data.province) ? 'grave' : undefined;
  if (type === 'AdvancesMet') return mine.includes(data.by) ? 'grave' : undefined;
  if (type === 'BarracksBuilt') return isNear(data.province) ? 'near' : undefined;
  if (type === 'UnitsMarched')
    return data.units.length >= UNITS_IN_A_HOST && isNear(data.to) ? 'near' : undefined;
  // A battle that the invader won is told by the conquest that follows it.
  if (type === 'ProvinceConquered' || (type === 'BattleEnded' && data.result !== 'attacker')) {
    if (isMine(data.province)) return 'grave';
    return isNear(data.province) ? 'near' : 'far';
  }
  return undefined;
}
