import type { MessageOf } from '@annales/engine';
import type { BattleEvent, ResolverName } from '../battle/battle';
import type { Content } from '../content/content';
import type { TaxLevel } from '../economy/tax';
import type { StartName } from '../setup/options';
import type { VeteransEvent } from '../veterans/campaign/messages';
import type { Goal } from '../victory/goal';
import type { Faction, Province, Training, Unit, Victory } from './campaign';

interface InProvince {
  readonly faction: string;
  readonly province: string;
}

interface CampaignEventData {
  CampaignStarted: {
    readonly content: Content;
    readonly start: StartName;
    readonly resolver: ResolverName;
    readonly goal: Goal;
    readonly seats: readonly string[];
    readonly factions: readonly Faction[];
    readonly provinces: readonly Province[];
  };
  /** Also refills the faction's movement points. */
  TurnStarted: { readonly faction: string; readonly turn: number };
  TurnEnded: { readonly faction: string; readonly turn: number };

  TaxSet: InProvince & { readonly level: TaxLevel };
  EveryTaxSet: { readonly faction: string; readonly level: TaxLevel };
  WealthChanged: {
    readonly faction: string;
    readonly provinces: readonly { readonly id: string; readonly wealth: number }[];
  };
  TaxCollected: { readonly faction: string; readonly gold: number };

  TrainingStarted: InProvince & { readonly training: Training; readonly cost: number };
  TrainingCancelled: InProvince & { readonly training: Training };
  UnitTrained: InProvince & { readonly unit: Unit };
  UnitsDisbanded: InProvince & { readonly units: readonly Unit[] };

  UnitsMarched: {
    readonly faction: string;
    readonly from: string;
    readonly to: string;
    /** Both ends included. */
    readonly path: readonly string[];
    /** As they arrive. */
    readonly units: readonly Unit[];
  };
  MarchOrdered: InProvince & { readonly units: readonly Unit[]; readonly to: string };
  /** `blocked`: the way or the destination was lost, and nobody ordered the halt. */
  MarchHalted: InProvince & { readonly units: readonly Unit[]; readonly blocked: boolean };
  /** Whatever was left of the garrison, and whatever was in training, is gone. */
  ProvinceConquered: InProvince & {
    readonly formerOwner: string;
    readonly from: string;
    readonly units: readonly Unit[];
    readonly tax: TaxLevel;
  };
  EaglesLost: InProvince & { readonly eagles: number };
  EaglesRecovered: InProvince & { readonly eagles: number };
  /** Without `into`, all of it went home. */
  RemnantDissolved: InProvince & {
    readonly unit: Unit;
    readonly into?: { readonly id: string; readonly soldiers: number };
  };

  FactionEliminated: { readonly faction: string; readonly by: string };
  CampaignWon: Victory;
  PlayedOn: object;
}

type CampaignEvent = MessageOf<CampaignEventData>;

export type RomeEvent = CampaignEvent | BattleEvent | VeteransEvent;

export type DataOf<Type extends RomeEvent['type']> = Extract<RomeEvent, { type: Type }>['data'];
