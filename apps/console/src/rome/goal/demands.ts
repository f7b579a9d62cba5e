import { formatWhole } from '@annales/engine';
import { type BasicGoal, TREASURY_GOAL, WEALTH_GOAL } from '@annales/rome';

export const GOAL_DEMANDS: Readonly<Record<BasicGoal, string>> = {
  CONQUEST: 'hold every province',
  TREASURY: `amass ${formatWhole(TREASURY_GOAL)} gold`,
  WEALTH: `rule lands worth ${formatWhole(WEALTH_GOAL)}`,
};
