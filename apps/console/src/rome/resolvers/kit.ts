import type { Campaign, FactionDesign, InvasionPlan, Province, Unit, UnitType } from '@annales/rome';
import type { ComponentType, ReactNode } from 'react';
import type { Fog } from '../../replay/kit';

interface CardProps {
  readonly campaign: Campaign;
  readonly faction: string;
  /** Of the icon's field. */
  readonly colour?: string;
  readonly aside?: ReactNode;
}

export interface FieldCardProps extends CardProps {
  readonly unit: Unit;
}

export interface RecruitCardProps extends CardProps {
  readonly type: UnitType;
  readonly children?: ReactNode;
}

export interface ProvinceProps {
  readonly campaign: Campaign;
  readonly province: Province;
}

/** Something that a province may have built, and the map shows. */
export interface Landmark {
  readonly name: string;
  readonly Sign: ComponentType;
  readonly standsIn: (campaign: Campaign, province: string) => boolean;
}

/** Every point at which a resolver has a say in the campaign's screens. */
export interface ResolverKit {
  /** Whether abilities count, and with them lost eagles and the morale cost of tax. */
  readonly hasAbilities: boolean;
  /** What a faction is like to play, for the one who is choosing. */
  readonly characterOf: (faction: FactionDesign) => string;
  /** A unit that may be given orders. It stands inside a label. */
  readonly FieldCard: ComponentType<FieldCardProps>;
  readonly RecruitCard: ComponentType<RecruitCardProps>;
  /** The cards of an army that can only be looked at. */
  readonly GarrisonCards: ComponentType<ProvinceProps>;
  /** The same, in a replay. */
  readonly PastCards: ComponentType<ProvinceProps>;

  /** A button in the corner of a `FieldCard`. */
  readonly UnitButton?: ComponentType<{ readonly unit: Unit }>;
  /** Follows the army in a province's panel. */
  readonly ProvinceSection?: ComponentType<ProvinceProps>;
  /** Follows the prospects of an invasion. */
  readonly InvasionSection?: ComponentType<{ readonly plan: InvasionPlan }>;
  /** Follows the news with which a turn opens. */
  readonly BriefingSection?: ComponentType;
  /** A button among the top bar's figures. */
  readonly BarButton?: ComponentType;
  /** The ledger's page on the army. */
  readonly ArmyPage?: ComponentType;
  /** The dialog that `Place.sheet` names, if it names one. */
  readonly Sheet?: ComponentType<{ readonly name: string }>;
  /** Stands under its description in the new campaign's screen. */
  readonly Sample?: ComponentType;
  readonly landmark?: Landmark;
  /** What it keeps from rivals until the campaign is won. */
  readonly fog?: Fog;
}
