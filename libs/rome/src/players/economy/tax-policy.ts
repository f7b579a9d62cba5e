import { bestOf, formatWhole } from '@annales/engine';
import { TAX_EFFECTS, TAX_LEVELS, type TaxLevel } from '../../economy/tax';
import { WEALTH_GOAL } from '../../victory/standing';
import { sumOf } from '../sum-of';
import { foreignNeighbours, type Land } from '../survey/lands';
import { needsWealth } from '../survey/race';
import type { Survey } from '../survey/survey';
import type { Deployment } from '../war/deployment';

/** Each unit of wealth gained or lost is worth about this much in later years' tax. */
const WORTH_OF_GROWTH = 1.3;
/** Where the goal asks for wealth, tax must not wear the map down to less than this many times the sum. */
const MARGIN = { forVeryHigh: 1.12, forHigh: 1.05 };
/** A garrison weaker than this is not worth a fifth of the province's tax. */
const GARRISON_THAT_MATTERS = 1.5;

/** A share of the map. */
const WAR_WON = 0.7;

/** The most that a province should be taxed, and why no more. */
export interface Ceiling {
  readonly level: TaxLevel;
  readonly why: string;
}

function ceilingForGoal({ campaign, lands, own }: Survey): Ceiling | undefined {
  if (!needsWealth(campaign) || own.wealth >= WEALTH_GOAL * MARGIN.forHigh) return undefined;
  const margin = sumOf(lands, ({ province }) => province.wealth) / WEALTH_GOAL;
  if (margin >= MARGIN.forVeryHigh) return undefined;
  const why = `the goal asks for ${formatWhole(WEALTH_GOAL)} wealth`;
  // Until the war is as good as won, restraint would only keep the map rich for a rival.
  if (own.lands.length < WAR_WON * lands.length) return undefined;
  if (margin < 1) return { level: 'low', why };
  return { level: margin < MARGIN.forHigh ? 'normal' : 'high', why };
}

function ceilingForLevel(survey: Survey, land: Land, deployment: Deployment): Ceiling | undefined {
  const { level, judge, threats } = survey;
  if (level.squeezes === 'nowhere') return { level: 'normal', why: 'any more would wear the land down' };
  if (judge.overtaxed === 1) return undefined;
  const isManned = threats.against(land).might > 0 && deployment.garrisonOf(land) >= GARRISON_THAT_MATTERS;
  const isLeftAlone = level.squeezes === 'inland' && land.province.tax !== 'very-high';
  const mayFight = isManned || (isLeftAlone && foreignNeighbours(land).length > 0);
  return mayFight
    ? { level: 'high', why: 'the soldiers may have to fight, and need their morale' }
    : undefined;
}

function mostProfitable({ wealth }: Land['province']): TaxLevel {
  const profitOf = (level: TaxLevel): number =>
    (wealth * TAX_EFFECTS[level].percent) / 100 + WORTH_OF_GROWTH * TAX_EFFECTS[level].growth;
  return bestOf(TAX_LEVELS, profitOf) ?? 'normal';
}

/** The lowest ceiling over each of the faction's provinces. */
export function taxPolicyOf(survey: Survey, deployment: Deployment): Map<Land, Ceiling> {
  const forGoal = ceilingForGoal(survey);
  return new Map(
    survey.own.lands.map((land) => {
      const forProfit = { level: mostProfitable(land.province), why: 'more would ruin land so poor' };
      const others = [forGoal, ceilingForLevel(survey, land, deployment)].filter((one) => one !== undefined);
      return [land, bestOf([...others, forProfit], ({ level }) => -TAX_LEVELS.indexOf(level)) ?? forProfit];
    }),
  );
}
