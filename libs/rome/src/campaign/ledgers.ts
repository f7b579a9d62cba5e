import type { BattleResult, BattleSite } from '../battle/battle';
import type { Province } from './campaign';

// The rows of a campaign's projections, as the server stores them and the console reads them.

export type ProvinceRow = Province;

export interface TreasuryRow {
  readonly faction: string;
  readonly gold: number;
  /** What next year's tax will bring, as things stand. */
  readonly income: number;
}

/** A faction's treasury as its turn opened, with that year's tax in. */
export interface TreasuryHistoryRow extends TreasuryRow {
  readonly turn: number;
  /** The version of the turn's `TurnStarted`. */
  readonly version: number;
}

export interface BattleRow extends BattleSite {
  readonly turn: number;
  readonly attacker: string;
  readonly defender: string;
  readonly result: BattleResult;
  readonly attackerLosses: number;
  readonly defenderLosses: number;
  /** The versions of its first and last events. */
  readonly firstVersion: number;
  readonly lastVersion: number;
}
