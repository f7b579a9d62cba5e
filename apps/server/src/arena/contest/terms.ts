import { CONTEST } from '@annales/arena';
import type { ContestTerms } from '@annales/client';

export const CONTEST_SIZES = Symbol('contest sizes');

export type ContestSizes = Omit<ContestTerms, 'mostStepRatio'>;

export const USUAL_SIZES: ContestSizes = {
  settings: CONTEST.settings,
  battles: CONTEST.battles,
  challengeBattles: 4,
  mostWaiting: 30,
};
