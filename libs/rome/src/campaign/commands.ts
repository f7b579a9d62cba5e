import type { MessageOf } from '@annales/engine';
import type { TaxLevel } from '../economy/tax';
import type { VeteransCommand, VeteransOrders } from '../veterans/campaign/messages';

/** The data of each command, by its type. */
export interface RomeOrders extends VeteransOrders {
  SetTax: { readonly province: string; readonly level: TaxLevel };
  SetEveryTax: { readonly level: TaxLevel };
  /** `unit` is a unit type. */
  RecruitUnit: { readonly province: string; readonly unit: string };
  /** `training` is the id that the unit would have had. */
  CancelTraining: { readonly province: string; readonly training: string };
  DisbandUnits: { readonly units: readonly string[] };
  MoveUnits: { readonly units: readonly string[]; readonly to: string };
  /** Goes as far as it can now, and on again at the end of each turn until it arrives. */
  MarchTowards: { readonly units: readonly string[]; readonly to: string };
  HaltUnits: { readonly units: readonly string[] };
  /** `from` is the province to cross the border from; without it, the nearest. */
  Invade: { readonly units: readonly string[]; readonly target: string; readonly from?: string };
  EndTurn: object;
  SkipYears: { readonly years: number };
}

export type RomeCommand = MessageOf<RomeOrders>;

/** The commands that a campaign leaves to its resolver's rules. */
export type ResolverCommand = VeteransCommand;
