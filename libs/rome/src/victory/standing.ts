import { type Campaign, factionOf, provincesOf, seatsInPlay, soldiersIn } from '../campaign/campaign';
import { wealthOf } from '../economy/tax';
import { type BasicGoal, progressOf } from './goal';

export const TREASURY_GOAL = 100_000;
export const WEALTH_GOAL = 400_000;

/** From this much progress on, a faction's rivals are warned. */
const CLOSE = 0.75;

export interface Measure {
  readonly has: number;
  readonly needs: number;
}

export interface Standing {
  readonly faction: string;
  readonly measures: Readonly<Record<BasicGoal, Measure>>;
  /** Toward the campaign's goal, from 0 to 1. */
  readonly progress: number;
}

export function standingOf(campaign: Campaign, faction: string): Standing {
  const measures = {
    CONQUEST: { has: provincesOf(campaign, faction).length, needs: campaign.content.provinces.length },
    TREASURY: { has: factionOf(campaign, faction).gold, needs: TREASURY_GOAL },
    WEALTH: { has: wealthOf(campaign, faction), needs: WEALTH_GOAL },
  };
  const progress = progressOf(campaign.goal, (basic) =>
    Math.min(1, measures[basic].has / measures[basic].needs),
  );
  return { faction, measures, progress };
}

export function figuresOf(campaign: Campaign, faction: string): Record<'land' | 'gold' | 'soldiers', number> {
  const provinces = provincesOf(campaign, faction);
  const soldiers = soldiersIn(provinces.flatMap(({ units }) => units));
  return { land: provinces.length, gold: factionOf(campaign, faction).gold, soldiers };
}

/** The rivals that a faction should be warned of, the closest first. */
export function rivalsCloseToVictory(campaign: Campaign, faction: string): Standing[] {
  if (campaign.victory) return [];
  return seatsInPlay(campaign)
    .filter((seat) => seat !== faction)
    .map((rival) => standingOf(campaign, rival))
    .filter(({ progress }) => progress >= CLOSE)
    .sort((a, b) => b.progress - a.progress);
}
