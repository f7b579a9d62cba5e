import { bestOf } from '@annales/engine';
import type { Land } from '../survey/lands';
import type { Survey } from '../survey/survey';
import {
  dangerOf,
  defenceOf,
  mightToBeat,
  targetsFrom,
  worthOfKeeping,
  worthOfMight,
  worthOfTaking,
} from '../survey/worth';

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

const PICKET = 0.8;
/** An invasion next year is less sure than a guard that stands now. */
const DEFERRED = 0.6;

/** The land that a garrison would save, less the risk to the garrison itself. */
function worthOfGuarding(survey: Survey, land: Land, garrison: number): number {
  const threat = survey.threats.against(land);
  const danger = dangerOf(survey, threat, garrison);
  const saved = (dangerOf(survey, threat, 0) - danger) * worthOfKeeping(survey, land);
  return saved - (danger * garrison * worthOfMight(survey)) / 2;
}

function offensivePost(survey: Survey, land: Land): Post | undefined {
  const posts = targetsFrom(survey, land).map((target) => {
    const need = mightToBeat(survey, defenceOf(survey, target));
    const worth = DEFERRED * worthOfTaking(survey, target) + worthOfGuarding(survey, land, need);
    return { land, target, need, urgency: Math.max(1, worth) / need };
  });
  return bestOf(posts, ({ urgency }) => urgency);
}

function guardPost(survey: Survey, land: Land): Post | undefined {
  const { might } = survey.threats.against(land);
  if (might <= 0) return undefined;
  const posts = [PICKET, Math.max(PICKET, might)].map((need) => ({
    land,
    need,
    urgency: worthOfGuarding(survey, land, need) / need,
  }));
  return bestOf(
    posts.filter(({ urgency }) => urgency > 0),
    ({ urgency }) => urgency,
  );
}

/** Where troops are wanted, the most urgent first. */
export function postsOf(survey: Survey): Post[] {
  return survey.own.lands
    .flatMap((land) => [offensivePost(survey, land), guardPost(survey, land)])
    .filter((post) => post !== undefined)
    .sort((a, b) => b.urgency - a.urgency);
}
