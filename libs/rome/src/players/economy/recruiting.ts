import { formatWhole } from '../../campaign/figures';
import { TRAINING_SLOTS } from '../../recruitment/training';
import type { RomeMove } from '../orders';
import type { Land } from '../survey/lands';
import type { Survey } from '../survey/survey';
import { dangerOf } from '../survey/worth';
import type { Deployment } from '../war/deployment';
import type { Post } from '../war/posts';
import { hasArmyEnough, isSaving } from './saving';
import { Shopping } from './shopping';

/** It will wait for a better unit that this share of its wealth, about a year's tax, would pay for. */
const CREDIT = 0.2;
/** Recruits are lost with the province that trains them. */
const FEAR_OF_LOSS = 1.6;
const POSTS_CONSIDERED = 8;

/** A province once for each free slot: first those that are safe, and near to where troops are wanted. */
function freeSlots(survey: Survey, posts: readonly Post[], deployment: Deployment): Land[] {
  const appealOf = (land: Land): number => {
    const pulls = posts.slice(0, POSTS_CONSIDERED).map(({ land: post, urgency }) => {
      const steps = survey.roads.stepsTo(post).get(land);
      return steps === undefined ? 0 : urgency / (1 + Math.max(1, steps));
    });
    const danger = dangerOf(survey, survey.threats.against(land), deployment.garrisonOf(land));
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
    const type = shopping.choose(gold + CREDIT * own.wealth);
    if (!type || type.cost > gold) break;
    gold -= type.cost;
    shopping.add(type);
    moves.push({
      command: { type: 'RecruitUnit', data: { province: land.id, unit: type.type } },
      reason: `Recruit ${type.name} in ${land.name} for ${formatWhole(type.cost)} gold: ${shopping.meritOf(type)}.`,
    });
  }
  return moves;
}
