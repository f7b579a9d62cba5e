import type { Board } from './board';
import { STANDARD_BOARD } from './standard';

export const BOARDS = { standard: STANDARD_BOARD } satisfies Record<string, Board>;

export type MapName = keyof typeof BOARDS;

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
