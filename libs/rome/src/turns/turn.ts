import { accept, type Decision, refuse } from '@annales/engine';
import { rulesOf } from '../battle/resolvers';
import { type Campaign, seatsInPlay } from '../campaign/campaign';
import type { RomeOrders } from '../campaign/commands';
import { Course } from '../campaign/course';
import type { RomeEvent } from '../campaign/events';
import { growAndTax } from '../economy/tax';
import { continueMarches } from '../movement/long-march';
import { finishTraining } from '../recruitment/training';
import { checkVictory, isOver } from '../victory/victory';

export const MOST_YEARS_SKIPPED = 100;

export function endTurn(campaign: Campaign): Decision<RomeEvent> {
  return accept(...turnsEnd(campaign));
}

export function turnsEnd(campaign: Campaign): readonly RomeEvent[] {
  const course = new Course(campaign);
  passTheTurn(course);
  return course.events;
}

export function skipYears(campaign: Campaign, { years }: RomeOrders['SkipYears']): Decision<RomeEvent> {
  if (seatsInPlay(campaign).length > 1) {
    return refuse('rivals-remain', 'Only the last faction in play may skip years.');
  }
  if (!Number.isInteger(years) || years < 1 || years > MOST_YEARS_SKIPPED) {
    return refuse('bad-year-count', `Skip from 1 to ${MOST_YEARS_SKIPPED} years at a time.`);
  }
  const course = new Course(campaign);
  for (let year = 0; year < years && !isOver(course.campaign); year++) passTheTurn(course);
  return course.accept();
}

function passTheTurn(course: Course): void {
  const { active, turn: endingTurn } = course.campaign;
  const { faction, turn } = nextToPlay(course.campaign);
  course.add(...continueMarches(course.campaign, active));
  course.add({ type: 'TurnEnded', data: { faction: active, turn: endingTurn } });
  course.add({ type: 'TurnStarted', data: { faction, turn } });
  course.add(...finishTraining(course.campaign, faction));
  rulesOf(course.campaign).openTurn(course, faction);
  if (turn > 1) course.add(...growAndTax(course.campaign, faction));
  course.add(...checkVictory(course.campaign, faction));
}

function nextToPlay(campaign: Campaign): { faction: string; turn: number } {
  const inPlay = seatsInPlay(campaign);
  const following = inPlay[inPlay.indexOf(campaign.active) + 1];
  if (following !== undefined) return { faction: following, turn: campaign.turn };
  return { faction: inPlay[0] ?? campaign.active, turn: campaign.turn + 1 };
}
