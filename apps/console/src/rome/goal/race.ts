import { type Campaign, seatsInPlay, type Standing, standingOf } from '@annales/rome';

/** The factions in play, the nearest to the goal first. */
export function raceOf(campaign: Campaign): Standing[] {
  return seatsInPlay(campaign)
    .map((faction) => standingOf(campaign, faction))
    .sort((a, b) => b.progress - a.progress);
}
