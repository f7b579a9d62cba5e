import { refuse } from '@annales/engine';
import { type Campaign, seatsInPlay, type Unit } from '../../campaign/campaign';
import type { Course } from '../../campaign/course';
import type { CampaignRules } from '../../campaign/rules';
import { advancesOf, squadStatisticsOf } from '../research/improvements';
import { meetAdvances } from '../research/meeting';
import { finishResearch, researchAdvance } from '../research/research';
import { hasSecrets, provinceSeenBy, reveal, viewOf } from '../research/secrecy';
import { isFit } from '../squads/soldier';
import { buildBarracks, fillGaps } from './barracks';
import { pinSquads } from './content';
import { evolveVeterans } from './evolve';
import { paceOf, setPaces } from './pace';
import { restSquads } from './rest';
import { fallBack } from './retreat';
import { squadOf } from './state';

function canFight(campaign: Campaign, units: readonly Unit[]): boolean {
  return units.some((unit) => squadOf(campaign, unit).some(isFit));
}

function recover(course: Course, faction: string): void {
  // The barracks look at who has rested, which the healing then forgets.
  course.add(...fillGaps(course.campaign, faction));
  course.add(...restSquads(course.campaign, faction));
}

function openTurn(course: Course, faction: string): void {
  const { factions, seats } = course.campaign;
  const opensTheYear = seatsInPlay(course.campaign)[0] === faction;
  const unplayed = Object.keys(factions).filter((other) => !seats.includes(other));
  for (const resting of opensTheYear ? [faction, ...unplayed] : [faction]) recover(course, resting);
  course.add(...finishResearch(course.campaign, faction));
  course.add(...setPaces(course.campaign, faction));
}

export const VETERANS_RULES: CampaignRules = {
  pin: pinSquads,
  decide: (campaign, faction, { type, data }) =>
    type === 'BuildBarracks'
      ? buildBarracks(campaign, faction, data)
      : researchAdvance(campaign, faction, data),
  evolve: evolveVeterans,
  openTurn,
  paceOf,

  whyUnfit: (campaign, units) =>
    canFight(campaign, units)
      ? undefined
      : refuse('no-fit-soldiers', 'Every soldier of those squads is in hospital. Let them rest first.'),
  muster: (campaign, faction, unit) => ({
    veterans: {
      statistics: squadStatisticsOf(campaign, faction, unit.type),
      advances: advancesOf(campaign, faction, unit.type).map(({ id }) => id),
      squad: squadOf(campaign, unit),
    },
  }),
  abandon: fallBack,
  aftermath(course, { battle }) {
    if (battle) course.add(...meetAdvances(course.campaign, battle));
  },

  hasSecrets,
  view: viewOf,
  viewProvince: provinceSeenBy,
  reveal,
};
