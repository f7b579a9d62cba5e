import type { MessageOf } from '@annales/engine';
import type { Board } from '../board/board';
import type { Position } from '../board/situation';
import type { PowerUpEvents, PowerUpOrders } from '../extras/power-ups/power-up';
import type { SpyingEvents, SpyingOrders } from '../extras/spying/spying';
import type { Order } from '../orders/order';
import type { HouseRules } from './options';
import type { PhaseResults } from './state';

/** The data of each command. */
export interface DiplomacyOrders extends PowerUpOrders, SpyingOrders {
  /** As players write them. Each replaces any earlier order in its province. */
  GiveOrders: { readonly orders: readonly string[] };
  WithdrawOrders: { readonly provinces: readonly string[] };
  SetReady: { readonly ready: boolean };
  VoteDraw: { readonly accept: boolean };
  /** Falls into civil disorder. */
  Leave: object;
  /** Comes out of it. */
  Rejoin: object;
}

export type DiplomacyCommand = MessageOf<DiplomacyOrders>;

interface OfPower {
  readonly power: string;
}

interface DiplomacyEvents extends PowerUpEvents, SpyingEvents {
  GameStarted: {
    readonly board: Board;
    readonly rules: HouseRules;
    readonly seats: readonly string[];
    readonly position: Position;
  };
  /** Secret. The orders that stand come out with the adjudication. */
  OrdersGiven: OfPower & { readonly orders: readonly Order[] };
  /** Secret. */
  OrdersWithdrawn: OfPower & { readonly provinces: readonly string[] };
  ReadinessChanged: OfPower & { readonly ready: boolean };
  DrawVoted: OfPower & { readonly accept: boolean };
  DisorderBegan: OfPower & { readonly cause: 'left' | 'missed-deadline' };
  DisorderEnded: OfPower;
  PhaseAdjudicated: PhaseResults & { readonly next: Position };
  GameEnded: {
    readonly how: 'victory' | 'draw' | 'abandoned' | 'award';
    readonly winners: readonly string[];
  };
  /** A finished game was loaded. */
  PlayResumed: object;
}

export type DiplomacyEvent = MessageOf<DiplomacyEvents>;
