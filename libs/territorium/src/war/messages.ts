import type { MessageOf } from '@annales/engine';
import type { Round } from '../battle/round';
import type { Colour } from '../content/colours';
import type { Rules } from '../content/rules';
import type { WarMap } from './geography';
import type { Battle, Report, StandingOption } from './war';

export interface March {
  readonly from: string;
  readonly to: string;
  readonly units: number;
}

/** The data of each command. */
export interface TerritoriumOrders {
  /** Into an enemy's territory, it is an Attack. */
  Move: March;
  Attack: March;
  SetOption: { readonly territory: string; readonly option: StandingOption };
  /** One round; or round after round, until the battle ends or the invaders are `downTo` so many. */
  Fight: { readonly downTo?: number };
  Retreat: object;
  EndTurn: object;
}

export type TerritoriumCommand = MessageOf<TerritoriumOrders>;

interface OfSide {
  readonly side: Colour;
}

type OfBattle = Pick<Battle, 'invader' | 'defender' | 'from' | 'target'>;

export interface Sighting extends Report {
  readonly territory: string;
}

export interface Levy {
  readonly territory: string;
  readonly units: number;
}

export type BattleResult = 'conquered' | 'repelled' | 'retreated';

/** Everyone is told of these. */
interface Proclamations {
  GameStarted: { readonly map: WarMap; readonly rules: Rules; readonly seats: readonly Colour[] };
  TurnBegan: OfSide & { readonly turn: number };
  SideEliminated: OfSide;
  GameWon: OfSide;
}

/** Only their side is told of these. Others learn what they can see through sightings of their own. */
interface Dispatches {
  HomeSettled: OfSide & Levy;
  UnitsTrained: OfSide & { readonly levies: readonly Levy[] };
  UnitsMoved: OfSide & March;
  OptionSet: OfSide & TerritoriumOrders['SetOption'];
  /** Territories came into sight. */
  LandUncovered: OfSide & { readonly sightings: readonly Sighting[] };
  /** Territories that were in sight changed, or went out of it. */
  ChangesSighted: OfSide & { readonly sightings: readonly Sighting[] };
}

/** Only the two who fight are told of these. */
interface BattleNews {
  BattleBegan: Battle;
  RoundFought: OfBattle & Round;
  BattleEnded: OfBattle & {
    readonly result: BattleResult;
    /** The invaders who took the territory, or got home. */
    readonly survivors: number;
    /** The units that a retreat cost. */
    readonly price: number;
  };
}

export type TerritoriumEvents = Proclamations & Dispatches & BattleNews;
export type TerritoriumEvent = MessageOf<TerritoriumEvents>;
