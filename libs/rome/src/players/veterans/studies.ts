import { bestOf } from '@annales/engine';
import { unitTypeOf } from '../../content/content';
import { baseStatisticsOf, veteransContentOf } from '../../veterans/campaign/content';
import { researchOf } from '../../veterans/campaign/state';
import { advancesOf, improve } from '../../veterans/research/improvements';
import { openAdvances } from '../../veterans/research/research';
import type { Advance } from '../../veterans/research/tree';
import { ARM_NAMES, armOf } from '../../veterans/squads/statistics';
import { memo } from '../memo';
import type { RomeMove } from '../orders';
import { sumOf } from '../sum-of';
import type { Survey } from '../survey/survey';
import { mightOfStatistics } from './might';

/** As a share of might, for a quarter more Movement. */
const WORTH_OF_PACE = 0.08;

/** The might that an advance would add to the army, and to one new squad of each type. */
function gainFrom({ campaign, own, roster }: Survey, advance: Advance): number {
  const types = [...roster, ...own.lands.flatMap(({ troops }) => troops.map(({ type }) => type))];
  const gains = new Map<string, number>();
  return sumOf(types, ({ type }) =>
    memo(gains, type, () => {
      if (armOf(unitTypeOf(campaign.content, type)) !== advance.arm) return 0;
      const base = baseStatisticsOf(campaign.content, type);
      const held = advancesOf(campaign, own.faction, type);
      const might = mightOfStatistics(improve(base, held));
      const pace = advance.improves.includes('movement') ? WORTH_OF_PACE * might : 0;
      return mightOfStatistics(improve(base, [...held, advance])) - might + pace;
    }),
  );
}

/** By the turn, alone or together with the best advance that it leads to. */
function appealOf(survey: Survey, advance: Advance): number {
  const gain = gainFrom(survey, advance);
  const sequels = veteransContentOf(survey.campaign.content).advances.filter(({ needs }) =>
    needs.includes(advance.id),
  );
  const withSequels = sequels.map(
    (sequel) => (gain + gainFrom(survey, sequel)) / (advance.turns + sequel.turns),
  );
  return Math.max(gain / advance.turns, ...withSequels);
}

export function studiesOf(survey: Survey): RomeMove[] {
  const { campaign, own, level } = survey;
  if (researchOf(campaign, own.faction).study) return [];
  const open = openAdvances(campaign, own.faction);
  const advance = bestOf(open, (candidate) =>
    level.bargains ? appealOf(survey, candidate) : -candidate.turns,
  );
  if (!advance) return [];
  const arm = ARM_NAMES[advance.arm].toLowerCase();
  const merit = level.bargains
    ? `better ${arm} would do most for this army`
    : 'nothing else is quicker to learn';
  return [
    {
      command: { type: 'ResearchAdvance', data: { advance: advance.id } },
      reason: `Research ${advance.name}: ${merit}.`,
    },
  ];
}
