import { type Board, type DiplomacyOptions, mapNameOf } from '@annales/diplomacy';
import { mapFileOf } from '@annales/diplomacy/files';

/** The options that every way of starting a game offers. */
export interface Variant {
  readonly map: DiplomacyOptions['map'];
  readonly spying: boolean;
  readonly powerUps: boolean;
}

export const STANDARD_GAME: Variant = { map: 'standard', spying: false, powerUps: false };

export function mapOptionOf(board: Board): Variant['map'] {
  return mapNameOf(board) ?? mapFileOf(board);
}
