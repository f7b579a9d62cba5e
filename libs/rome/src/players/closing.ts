import { formatWhole } from '@annales/engine';
import { TREASURY_GOAL } from '../victory/standing';
import { isSaving } from './economy/saving';
import type { RomeMove } from './orders';
import type { Survey } from './survey/survey';

const YEARS_SKIPPED = 10;

export function closingMove(survey: Survey): RomeMove {
  const { campaign, own, lands } = survey;
  if (own.lands.length === lands.length && !campaign.victory) {
    return {
      command: { type: 'SkipYears', data: { years: YEARS_SKIPPED } },
      reason: 'Let the years pass: the whole map is won, and only time can meet the goal.',
    };
  }
  const reason = isSaving(survey)
    ? `End the turn, and save towards the ${formatWhole(TREASURY_GOAL)} gold that the goal asks for.`
    : 'End the turn: nothing more is worth doing this year.';
  return { command: { type: 'EndTurn', data: {} }, reason };
}
