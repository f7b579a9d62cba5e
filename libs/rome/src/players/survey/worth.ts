import { foreignNeighbours, type Land } from './lands';
import { OPENING_YEARS, priceOfWar } from './peace';
import type { Survey } from './survey';
import type { Threat } from './threats';

// Every worth is in gold.

/** About ten years of tax. */
const WORTH_OF_WEALTH = 2;
/** In might: even barren land counts toward conquest, and trains troops. */
const WORTH_OF_GROUND = 0.2;
const FRONT_RUNNER = 2;
/** A faction that is down to this many provinces is worth finishing, before it can raid again. */
const BEATEN = 2;
const FINISHING = 1.5;
/** A realm of this many provinces prizes each at double, and a smaller one at more still. */
const SMALL_REALM = 3;
/** Troops and gold worth this many times a realm's wealth are more than it can use. */
const GLUT = 3;
const IMPATIENCE_A_YEAR = 0.03;
const SPARE_MIGHT = 0.8;

function groundWorth({ priceOfMight }: Survey, land: Land): number {
  return WORTH_OF_WEALTH * land.province.wealth + WORTH_OF_GROUND * priceOfMight;
}

/** Troops that stand idle for years, or that are all that a realm has, are cheap beside more land. */
export function worthOfMight({ campaign, own, priceOfMight }: Survey): number {
  const glut = (own.might * priceOfMight + own.gold) / (GLUT * Math.max(1, own.wealth));
  return priceOfMight / Math.max(1, glut + IMPATIENCE_A_YEAR * campaign.turn);
}

/** Not in the opening, when a faction may simply have begun small. */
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
  const harm = ground + (target.might + target.recruits) * worthOfMight(survey);
  const worth = ground + rivalry(survey, target.owner) * harm;
  if (target.owner === survey.frontRunner?.faction) return worth * FRONT_RUNNER;
  if (isBeaten(survey, target.owner)) return worth * FINISHING;
  return worth - priceOfWar(survey, target);
}

export function worthOfKeeping(survey: Survey, land: Land): number {
  const dearness = 1 + SMALL_REALM / survey.own.lands.length;
  return groundWorth(survey, land) * dearness + land.recruits * survey.priceOfMight;
}

export function defenceOf({ judge }: Survey, land: Land): number {
  return land.might * (land.province.tax === 'very-high' ? judge.overtaxed : 1);
}

/** A garrison too large to beat in one battle is worn down only by a faction that holds half the map. */
export function targetsFrom({ judge, lands, own }: Survey, base: Land): Land[] {
  const isDominant = own.lands.length * 2 >= lands.length;
  return foreignNeighbours(base).filter(({ troops }) => isDominant || troops.length <= judge.mostBeatable);
}

export function mightToBeat({ judge }: Survey, defence: number): number {
  return judge.superiority * defence + SPARE_MIGHT;
}

/** The chance that a player gives to losing a province next turn. A rival cannot afford every invasion. */
export function dangerOf(survey: Survey, { might, choices }: Threat, garrison: number): number {
  const { judge, level, temperament } = survey;
  const invasions = Math.max(1, might / mightToBeat(survey, garrison));
  const chosen = Math.min(1, invasions / Math.sqrt(choices));
  return Math.min(1, level.foresight * temperament.wariness) * chosen * judge.chanceOf(might, garrison);
}
