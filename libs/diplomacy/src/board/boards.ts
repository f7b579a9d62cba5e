import { AEGEAN_BOARD, ANTIQUITY_BOARD, INDIA_BOARD } from '../maps';
import type { Board } from './board';
import { FOUNDING_OF_ROME } from './calendar';
import { STANDARD_BOARD } from './standard';

export type MapName = 'standard' | 'antiquity' | 'aegean' | 'india';

/** The year BC in which the Peloponnesian War broke out. */
const OUTBREAK_OF_WAR = 431;

export const BOARDS: Readonly<Record<MapName, Board>> = {
  standard: STANDARD_BOARD,
  antiquity: { ...ANTIQUITY_BOARD, epoch: FOUNDING_OF_ROME },
  aegean: { ...AEGEAN_BOARD, epoch: OUTBREAK_OF_WAR },
  india: INDIA_BOARD,
};

/** The id of every board that a host brings, which can therefore never pass for a built-in one. */
export const OWN_MAP = 'custom';

export function isMapName(name: string): name is MapName {
  return Object.hasOwn(BOARDS, name);
}

/** Nothing, for a host's own map. */
export function mapNameOf({ id }: Pick<Board, 'id'>): MapName | undefined {
  return isMapName(id) ? id : undefined;
}

export function titleOf({ name }: Pick<Board, 'name'>): string {
  return name ?? 'Europe';
}
