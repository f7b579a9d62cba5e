import type { Checked } from '@annales/engine';
import { territorium, type TerritoriumOptions } from '@annales/territorium';
import { FEWEST_SEATS } from './lineup';

const DRAWN_SEEDS = 1_000_000;
/** The territories that four players fight over for about twenty turns. */
export const QUICK_WAR = 20;

/** As typed, or as a link gave it. */
export interface MapDraft {
  readonly map: string;
  readonly territories: string;
}

export function drawSeed(): string {
  return String(Math.floor(Math.random() * DRAWN_SEEDS));
}

export function draftFrom(search: URLSearchParams): MapDraft {
  return {
    map: search.get('map') ?? drawSeed(),
    territories: search.get('territories') ?? String(QUICK_WAR),
  };
}

export function readDraft(draft: MapDraft): Checked<TerritoriumOptions> {
  return territorium.readOptions({ ...draft }, FEWEST_SEATS);
}
