import { diplomacyEntry } from './diplomacy/entry';
import type { GameEntry } from './game-entry';
import { romeEntry } from './rome/entry';
import { territoriumEntry } from './territorium/entry';

export const GAMES: ReadonlyMap<string, GameEntry> = new Map([
  ['rome', romeEntry],
  ['diplomacy', diplomacyEntry],
  ['territorium', territoriumEntry],
]);
