import { sumOf } from '../sum-of';
import { foreignNeighbours } from '../survey/lands';
import { yearsOfSaving } from '../survey/race';
import type { Survey } from '../survey/survey';

const YEARS_WORTH_SAVING = 10;
/** A war that drags on makes a longer wait look better. */
const MORE_YEARS_A_TURN = 0.15;
/** Too near the end for any army to stop it. */
const LAST_STRETCH = 3;
/** Of the strongest neighbour's might. */
const SAFE_SHARE = 0.8;
const OVERWHELMING = 2;
const MIGHT_FOR_A_PROVINCE = 0.5;

function isSafe({ own, rivals }: Survey): boolean {
  const neighbours = new Set(own.lands.flatMap(foreignNeighbours).map(({ owner }) => owner));
  return rivals.every(({ faction, might }) => !neighbours.has(faction) || own.might >= SAFE_SHARE * might);
}

/** Whether to stop recruiting, and win by the treasury. */
export function isSaving(survey: Survey): boolean {
  const { campaign, own, rivals, temperament } = survey;
  const years = yearsOfSaving(campaign, own);
  if (years <= LAST_STRETCH) return true;
  if (years > YEARS_WORTH_SAVING + temperament.thrift + MORE_YEARS_A_TURN * campaign.turn) return false;
  return isSafe(survey) && rivals.every((rival) => yearsOfSaving(campaign, rival) >= years);
}

/** Whether the army could already beat all the others together, and occupy their land. */
export function hasArmyEnough({ own, realms }: Survey): boolean {
  const others = [...realms.values()].filter((realm) => realm !== own);
  const wanted = sumOf(
    others,
    ({ might, lands }) => OVERWHELMING * might + MIGHT_FOR_A_PROVINCE * lands.length,
  );
  return own.might >= wanted;
}
