import type { ResolverName } from '@annales/rome';
import { strengthsOf } from './inspector/strength';
import { UnitWorking } from './inspector/unit-working';
import { UnitLosses } from './outcome/unit-losses';
import type { Presentation } from './presentation';
import { UnitStage } from './screen/unit-stage';
import { GridStage, GridWorking } from './tactical/on-demand';
import { figuresByRound } from './tactical/strength';
import { SquadLosses } from './veterans/outcome/squad-losses';
import { SquadStage } from './veterans/stage/squad-stage';
import { SquadWorking } from './veterans/working/squad-working';
import { fitByRound } from './veterans/working/strength';

const OF_UNITS: Presentation = {
  Stage: UnitStage,
  Working: UnitWorking,
  Losses: UnitLosses,
  chart: { strengthsOf, troops: 'Soldiers', step: 'engagement' },
  wording: {
    engagements: 'engagements',
    lost: 'killed',
    garrisonBeaten: 'What is left of its garrison is overrun and lost.',
  },
};

const OF_SQUADS: Presentation = {
  Stage: SquadStage,
  Working: SquadWorking,
  Losses: SquadLosses,
  chart: { strengthsOf: fitByRound, troops: 'Fit soldiers', step: 'round' },
  wording: {
    engagements: 'duels',
    lost: 'dead or deserted',
    garrisonBeaten:
      'Survivors of its garrison fall back to a friendly neighbour, or are captured if it has none.',
    caveat: 'The enemy may have advances that you have not met.',
  },
};

const OF_FIGURES: Presentation = {
  Stage: GridStage,
  Working: GridWorking,
  Losses: UnitLosses,
  chart: { strengthsOf: figuresByRound, troops: 'Figures', step: 'round' },
  wording: {
    engagements: 'rounds',
    lost: 'killed',
    garrisonBeaten: 'Its garrison fought to the last.',
    drawn: 'A draw: neither army could finish the other.',
    caveat: 'Larger armies get fewer trials, and so rougher odds.',
  },
};

export const PRESENTATIONS: Readonly<Record<ResolverName, Presentation>> = {
  basic: OF_UNITS,
  quick: OF_UNITS,
  veterans: OF_SQUADS,
  tactical: OF_FIGURES,
};
