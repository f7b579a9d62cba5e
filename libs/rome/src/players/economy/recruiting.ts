import { formatWhole } from '@annales/engine';
import { TRAINING_SLOTS } from '../../recruitment/training';
import type { RomeMove } from '../orders';
import type { Land } from '../survey/lands';
import type { Survey } from '../survey/survey';
import type { Deployment } from '../war/deployment';
import type { Post } from '../war/posts';
import { hasArmyEnough, isSaving } from './saving';
import { Shopping } from './shopping';

/** Recruits are lost with the province that trains them, which makes it a rival's first choice. */
const FEAR_OF_LOSS = 0.9;
const POSTS_CONSIDERED = 8;

/** A province once for each free slot: first those that are safe, and near to where troops are wanted. */
function freeSlots(survey: Survey, posts: readonly Post[], deployment: Deployment): Land[] {
  const appealOf = (land: Land): number => {
    const pulls = posts.slice(0, POSTS_CONSIDERED).map(({ land: post, urgency }) => {
      const steps = survey.roads.stepsTo(post).get(land);
      return steps === undefined ? 0 : urgency / (1 + Math.max(1, steps));
    });
    const danger = survey.judge.chanceOf(survey.threats.against(land).might, deployment.garrisonOf(land));
    return Math.max(1, ...pulls) * (1 - FEAR_OF_LOSS * danger);
  };
  return survey.own.lands
    .map((land) => ({ land, appeal: appealOf(land) }))
    .sort((a, b) => b.appeal - a.appeal)
    .flatMap(({ land }) => Array<Land>(TRAINING_SLOTS - land.province.training.length).fill(land));
}

export function recruitsOf(survey: Survey, posts: readonly Post[], deployment: Deployment): RomeMove[] {
  const { own, roster } = survey;
  if (roster.every(({ cost }) => cost > own.gold) || isSaving(survey) || hasArmyEnough(survey)) return [];

  const shopping = new Shopping(survey);
  const moves: RomeMove[] = [];
  let { gold } = own;
  for (const land of freeSlots(survey, posts, deployment)) {
    const type = shopping.choose(gold);
    if (!type) break;
    gold -= type.cost;
    shopping.add(type);
    moves.push({
      command: { type: 'RecruitUnit', data: { province: land.id, unit: type.type } },
      reason: `Recruit ${type.name} in ${land.name} for ${formatWhole(type.cost)} gold: ${shopping.meritOf(type)}.`,
    });
  }
  return moves;
}
