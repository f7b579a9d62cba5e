import { arenaEntry } from './arena/entry';
import { diplomacyEntry } from './diplomacy/entry';
import type { GameEntry, SpectacleEntry } from './game-entry';
import { romeEntry } from './rome/entry';
import { territoriumEntry } from './territorium/entry';

type Entry = GameEntry | SpectacleEntry;

export const GAMES: ReadonlyMap<string, Entry> = new Map<string, Entry>([
  ['rome', romeEntry],
  ['diplomacy', diplomacyEntry],
  ['territorium', territoriumEntry],
  ['arena', arenaEntry],
]);
