import { type Decision, type Refusal, refuse, type Viewer } from '@annales/engine';
import type { Battle, BattleEnding, Combatant } from '../battle/battle';
import { type Content, unitTypeOf } from '../content/content';
import type { Campaign, Province, Unit } from './campaign';
import type { ResolverCommand } from './commands';
import type { Course } from './course';
import type { RomeEvent } from './events';

export interface Invasion {
  readonly faction: string;
  readonly from: string;
  /** As it was before the invasion. */
  readonly target: Province;
  /** Both are absent where a province fell without a fight. */
  readonly battle?: Battle;
  readonly ending?: BattleEnding;
}

/** Every point at which a resolver has a say in the campaign around its battles. */
export interface CampaignRules {
  /** Amends the content that a new campaign is about to pin. */
  pin(content: Content, infantryCost: number): Content;
  decide(campaign: Campaign, faction: string, command: ResolverCommand): Decision<RomeEvent>;
  /** Is shown every event, once the ordinary campaign has folded it. */
  evolve(campaign: Campaign, event: RomeEvent): Campaign;
  /** Follows the turn's new units, and comes before its tax. */
  openTurn(course: Course, faction: string): void;
  /** The movement points that a unit would open a turn with. */
  paceOf(campaign: Campaign, faction: string, unit: Unit): number;

  /** Why these units can neither invade nor defend. */
  whyUnfit(campaign: Campaign, units: readonly Unit[]): Refusal | undefined;
  /** What a unit brings to battle besides its type's statistics. */
  muster(campaign: Campaign, faction: string, unit: Unit): Partial<Combatant>;
  /** What becomes of the garrison of a province about to fall. Whoever is still in it then is lost. */
  abandon(campaign: Campaign, province: string, hasFought: boolean): RomeEvent[];
  /** Once the province has fallen or held. */
  aftermath(course: Course, invasion: Invasion): void;

  hasSecrets(campaign: Campaign): boolean;
  view(campaign: Campaign, viewer: Viewer): Campaign;
  viewProvince(campaign: Campaign, province: Province, viewer: Viewer): Province;
  reveal(after: Campaign, event: RomeEvent, viewer: Viewer): RomeEvent | undefined;
}

const EXTRAS: Readonly<Record<ResolverCommand['type'], string>> = {
  BuildBarracks: 'barracks',
  ResearchAdvance: 'research',
};

export const ORDINARY_RULES: CampaignRules = {
  pin: (content) => content,
  decide: ({ resolver }, _faction, { type }) =>
    refuse(
      'wrong-resolver',
      `Only a campaign with the veterans resolver has ${EXTRAS[type]}; this one has the ${resolver} resolver.`,
    ),
  evolve: (campaign) => campaign,
  openTurn: () => undefined,
  paceOf: ({ content }, _faction, { type }) => unitTypeOf(content, type).movement,

  whyUnfit: () => undefined,
  muster: () => ({}),
  abandon: () => [],
  aftermath: () => undefined,

  hasSecrets: () => false,
  view: (campaign) => campaign,
  viewProvince: (_campaign, province) => province,
  reveal: (_after, event) => event,
};
