import type { Outcome } from '@annales/engine';
import type { Result } from '../adjudication/result';
import type { Board } from '../board/board';
import type { Phase } from '../board/phase';
import type { Position } from '../board/situation';
import type { PowerUpResults, PowerUps } from '../extras/power-ups/power-up';
import type { Spying } from '../extras/spying/spying';
import type { Orders } from '../orders/order';
import type { HouseRules } from './options';

export interface PhaseResults extends PowerUpResults {
  readonly phase: Phase;
  readonly results: readonly Result[];
}

export interface Capture {
  readonly centre: string;
  readonly power: string;
  /** Absent if nobody owned it. */
  readonly from?: string;
}

export interface RecentPhase extends PhaseResults {
  readonly captures: readonly Capture[];
}

/** What anyone may see of a game, with the orders of the viewer's own powers. */
export interface DiplomacyView {
  readonly board: Board;
  readonly rules: HouseRules;
  /** The powers that have a seat. The others are in civil disorder for good. */
  readonly seats: readonly string[];
  readonly position: Position;
  /** For this phase. */
  readonly orders: Orders;
  readonly ready: readonly string[];
  /** The seated powers that are in civil disorder. */
  readonly disorder: readonly string[];
  /** The powers that would accept a draw. */
  readonly drawVotes: readonly string[];
  /** The last movement phase, and the phases since. */
  readonly recent: readonly RecentPhase[];
  readonly outcome: Outcome | null;
  /** The outcome is an umpire's award. */
  readonly awarded?: true;
  /** Only in a game with power-ups. A view has those of the viewer's own powers. */
  readonly powerUps?: PowerUps;
  /** Only in a game with spying. A view has those that the viewer knows of. */
  readonly spyings?: readonly Spying[];
}

export interface DiplomacyState extends DiplomacyView {
  /** The powers that have ordered or pressed Ready in this phase, even if they then took it back. */
  readonly heardFrom: readonly string[];
  /** An order has been given, or a power-up played, in this phase. One that was withdrawn is still in the log. */
  readonly hasSecrets: boolean;
}
