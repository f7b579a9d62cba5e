import type { Land } from './lands';
import type { Survey } from './survey';

// Every worth is in gold.

/** About ten years of tax. */
const WORTH_OF_WEALTH = 2;
/** In might: even barren land counts toward conquest, and trains troops. */
const WORTH_OF_GROUND = 0.3;
const FRONT_RUNNER = 2;
/** A faction that is down to this many provinces is worth finishing, before it can raid again. */
const BEATEN = 2;
const FINISHING = 1.5;
/** A faction is not beaten just because it began small. */
const OPENING_YEARS = 10;
/** A realm of this many provinces prizes each at double, and a smaller one at more still. */
const SMALL_REALM = 3;

function groundWorth({ priceOfMight }: Survey, land: Land): number {
  return WORTH_OF_WEALTH * land.province.wealth + WORTH_OF_GROUND * priceOfMight;
}

export function isBeaten({ rivals, campaign }: Survey, faction: string): boolean {
  if (campaign.turn < OPENING_YEARS) return false;
  return rivals.some((rival) => rival.faction === faction && rival.lands.length <= BEATEN);
}

/** How much of an owner's loss is this faction's gain: all of it in a duel, and less in a crowd. */
function rivalry({ campaign, rivals }: Survey, owner: string): number {
  return campaign.seats.includes(owner) ? 0.3 + 0.7 / rivals.length : 0;
}

/** The land, and the harm done to a rival by taking it and destroying all that is in it. */
export function worthOfTaking(survey: Survey, target: Land): number {
  const ground = groundWorth(survey, target);
  const harm = ground + (target.might + target.recruits) * survey.priceOfMight;
  const worth = ground + rivalry(survey, target.owner) * harm;
  if (target.owner === survey.frontRunner?.faction) return worth * FRONT_RUNNER;
  return isBeaten(survey, target.owner) ? worth * FINISHING : worth;
}

export function worthOfKeeping(survey: Survey, land: Land): number {
  const dearness = 1 + SMALL_REALM / survey.own.lands.length;
  return groundWorth(survey, land) * dearness + land.recruits * survey.priceOfMight;
}

export function defenceOf({ judge }: Survey, land: Land): number {
  return land.might * (land.province.tax === 'very-high' ? judge.overtaxed : 1);
}

/** The chance that a player gives to losing a province next turn: a rival who can strike may not. */
export function dangerOf({ judge, level, temperament }: Survey, threat: number, garrison: number): number {
  return level.foresight * temperament.wariness * judge.chanceOf(threat, garrison);
}
