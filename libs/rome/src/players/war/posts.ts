import { bestOf } from '../ranking';
import { foreignNeighbours, type Land } from '../survey/lands';
import type { Survey } from '../survey/survey';
import { dangerOf, defenceOf, worthOfKeeping, worthOfTaking } from '../survey/worth';

/** A border province at which troops are wanted. */
export interface Post {
  readonly land: Land;
  /** What the troops are to invade. Without it, they are there to guard. */
  readonly target?: Land;
  /** In might. */
  readonly need: number;
  /** The gold at stake for each unit of that might. */
  readonly urgency: number;
}

const SUPERIORITY = 1.4;
const SPARE_MIGHT = 1;

function postFacing(survey: Survey, land: Land, target: Land): Post {
  const threat = survey.level.foresight > 0 ? survey.threats.against(land) : 0;
  const need = Math.max(SUPERIORITY * defenceOf(survey, target) + SPARE_MIGHT, threat);
  const saved = dangerOf(survey, threat, 0) * worthOfKeeping(survey, land);
  return { land, target, need, urgency: (worthOfTaking(survey, target) + saved) / need };
}

function guardPost(survey: Survey, land: Land): Post[] {
  const need = survey.threats.against(land);
  const atStake = dangerOf(survey, need, 0) * worthOfKeeping(survey, land);
  return atStake > 0 ? [{ land, need, urgency: atStake / Math.max(need, SPARE_MIGHT) }] : [];
}

/** The best use of each border province, the most urgent first. */
export function postsOf(survey: Survey): Post[] {
  return survey.own.lands
    .flatMap((land) => {
      const offensives = foreignNeighbours(land).map((target) => postFacing(survey, land, target));
      return bestOf([...offensives, ...guardPost(survey, land)], ({ urgency }) => urgency) ?? [];
    })
    .sort((a, b) => b.urgency - a.urgency);
}
