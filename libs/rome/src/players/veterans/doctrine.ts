import { pick } from '@annales/engine';
import { researchOf } from '../../veterans/campaign/state';
import { openAdvances } from '../../veterans/research/research';
import type { Doctrine } from '../doctrines';
import { pickIfAny, type Whim } from '../whim';
import { veteransJudge } from './judge';
import { barracksOf, evacuationsOf } from './recovery';
import { studiesOf } from './studies';

const research: Whim = ({ campaign, faction, dice }) => {
  if (researchOf(campaign, faction).study) return undefined;
  const advance = pickIfAny(dice, openAdvances(campaign, faction));
  return advance && { type: 'ResearchAdvance', data: { advance: advance.id } };
};

const build: Whim = ({ provinces, dice }) => ({
  type: 'BuildBarracks',
  data: { province: pick(dice, provinces).id },
});

export const VETERANS_DOCTRINE: Doctrine = {
  judgeOf: veteransJudge,
  staffOrders: (survey) => [...studiesOf(survey), ...evacuationsOf(survey), ...barracksOf(survey)],
  whims: [
    [research, 10],
    [build, 1],
  ],
};
