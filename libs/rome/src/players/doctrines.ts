import type { ResolverName } from '../battle/battle';
import type { Campaign } from '../campaign/campaign';
import { basicJudge } from './judgement/basic-judge';
import type { Judge } from './judgement/judge';
import { quickJudge } from './judgement/quick-judge';
import { tacticalJudge } from './judgement/tactical-judge';
import type { RomeMove } from './orders';
import type { Survey } from './survey/survey';
import { VETERANS_DOCTRINE } from './veterans/doctrine';
import type { WeightedWhim } from './whim';

/** What the computer players know of one resolver. */
export interface Doctrine {
  judgeOf(campaign: Campaign): Judge;
  /** Orders that only this resolver calls for. Once they have been given, it must not ask for them again. */
  staffOrders?(survey: Survey): RomeMove[];
  /** Its battles take too long to be fought over in a player's head. */
  readonly isTooSlowToRehearse?: true;
  /** The same kinds of order, for the random player. */
  readonly whims?: readonly WeightedWhim[];
}

export const DOCTRINES: Readonly<Record<ResolverName, Doctrine>> = {
  basic: { judgeOf: ({ content }) => basicJudge(content) },
  quick: { judgeOf: () => quickJudge },
  veterans: VETERANS_DOCTRINE,
  tactical: { judgeOf: () => tacticalJudge, isTooSlowToRehearse: true },
};
