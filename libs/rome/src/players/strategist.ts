import type { ComputerPlayer } from '@annales/engine';
import type { Campaign } from '../campaign/campaign';
import type { RomeCommand } from '../campaign/commands';
import { closingMove } from './closing';
import { DOCTRINES } from './doctrines';
import { recruitsOf } from './economy/recruiting';
import { taxPolicyOf } from './economy/tax-policy';
import { taxOrdersFor } from './economy/taxes';
import type { Level } from './levels';
import type { RomeMove } from './orders';
import { type Survey, surveyOf } from './survey/survey';
import { attack } from './war/attack';
import { Deployment } from './war/deployment';
import { marchesOf } from './war/marches';
import { postsOf } from './war/posts';

function restOfTurn(survey: Survey): RomeMove[] {
  const posts = postsOf(survey);
  const deployment = new Deployment(survey, posts);
  return [
    ...recruitsOf(survey, posts, deployment),
    ...marchesOf(survey, deployment),
    ...taxOrdersFor(taxPolicyOf(survey, deployment)),
    closingMove(survey),
  ];
}

/** Each plan spends some troops' turn on an invasion, settles the staff's business or ends the turn, so every turn ends. */
export function strategist(level: Level): ComputerPlayer<Campaign, RomeCommand> {
  return {
    plan(campaign, faction, dice) {
      const survey = surveyOf(campaign, faction, level);
      const invasion = attack(survey, dice);
      if (invasion.length > 0) return invasion;
      const business = DOCTRINES[campaign.resolver].staffOrders?.(survey) ?? [];
      return business.length > 0 ? business : restOfTurn(survey);
    },
  };
}
