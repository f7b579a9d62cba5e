import { hasBarracks } from '@annales/rome/veterans';
import type { ResolverKit } from '../resolvers/kit';
import { BarracksSection } from './barracks/barracks-section';
import { BarracksSign } from './barracks/barracks-sign';
import { ArmyPage } from './cards/army-page';
import { GarrisonCards, UnitButton } from './cards/garrison-cards';
import { InvasionSquads } from './cards/invasion-squads';
import { PastCards } from './cards/past-cards';
import { RecruitCard, SquadCard } from './cards/squad-card';
import { ResearchBriefing } from './research/research-briefing';
import { ResearchButton } from './research/research-button';
import { Sheet } from './sheet';
import { SampleSquad } from './squad/sample-squad';
import { rosterInWords } from './wording';

export const VETERANS_KIT: ResolverKit = {
  hasAbilities: false,
  characterOf: rosterInWords,
  FieldCard: SquadCard,
  RecruitCard,
  GarrisonCards,
  PastCards,
  UnitButton,
  ProvinceSection: BarracksSection,
  InvasionSection: InvasionSquads,
  BriefingSection: ResearchBriefing,
  BarButton: ResearchButton,
  ArmyPage,
  Sheet,
  Sample: SampleSquad,
  landmark: { name: 'Barracks', Sign: BarracksSign, standsIn: hasBarracks },
  fog: { hides: 'what your rivals have researched', coversCharts: false },
};
