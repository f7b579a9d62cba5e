import type { Board } from '../board/board';
import { boardOf, type DiplomacyOptions } from './options';

/** What a game is played on, as far as lists and waiting rooms need to know. */
export interface Outline {
  readonly board: Pick<Board, 'id' | 'name' | 'powers' | 'firstYear' | 'epoch' | 'centresToWin'>;
  readonly powerUps?: true;
}

/** The standard game needs none. */
export function outlineOf(options: DiplomacyOptions): Outline | undefined {
  const { map, powerUps } = options;
  if (map === 'standard' && !powerUps) return undefined;
  const { id, name, powers, firstYear, epoch, centresToWin } = boardOf(options);
  return { board: { id, name, powers, firstYear, epoch, centresToWin }, powerUps };
}
