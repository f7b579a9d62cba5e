// eslint-disable-next-line no-restricted-imports -- Types alone, so no client loads the Arena's rules.
import type * as Arena from '@annales/arena';

// The wire for the Arena, whose routes are under /api/arena.

export interface SourceChoice {
  readonly source: string;
  /** What to call it. */
  readonly name?: string;
}

export interface SavedChoice {
  readonly soldierId: string;
  /** The latest, if left out. */
  readonly version?: number;
}

export type FighterChoice = Arena.BuiltInMind | SourceChoice | SavedChoice;

/** Who fought, without the source. */
export interface FighterLabel {
  readonly name: string;
  readonly mind: Arena.Army['mind'];
  /** Null unless it was a saved soldier. */
  readonly soldierId: string | null;
  readonly version: number | null;
}

export interface NewBattle extends Partial<Arena.Settings> {
  /** `easy`, if left out. */
  readonly red?: FighterChoice;
  /** `medium`, if left out. */
  readonly blue?: FighterChoice;
  /** Drawn, if left out or empty. */
  readonly seed?: string;
}

export interface CreatedBattle {
  /** Also the id of its game, whose events are the battle. */
  readonly id: string;
}

export interface BattleSummary extends CreatedBattle {
  readonly fighters: Arena.ByTeam<FighterLabel>;
  readonly settings: Arena.Settings;
  readonly seed: string;
  /** Null if the log is all that is known: it was imported, or its owner has left. */
  readonly result: Arena.BattleResult | null;
  readonly foughtAt: string;
}

export interface BattleDetail extends BattleSummary {
  /** The soldiers' `console.log` lines and errors. Null unless it is one of the caller's latest battles. */
  readonly remarks: readonly Arena.Remark[] | null;
  /** How many went over the limits. */
  readonly remarksDropped: Arena.ByTeam<number>;
}

export interface NewSoldier {
  readonly name: string;
  /** It need not pass the check: a draft can be saved. */
  readonly source: string;
}

export interface SoldierSummary {
  readonly id: string;
  readonly name: string;
  /** The latest. */
  readonly version: number;
  readonly savedAt: string;
}

export interface SoldierVersion {
  readonly version: number;
  readonly bytes: number;
  readonly savedAt: string;
}

export interface SoldierSource extends SoldierVersion {
  readonly source: string;
}

export interface SoldierDetail extends SoldierSummary {
  /** Of the latest version. */
  readonly source: string;
  /** Newest first. */
  readonly versions: readonly SoldierVersion[];
}

/** Where a series or an entry stands. A `failed` one says why in its `failure`. */
export type WorkStatus = 'waiting' | 'running' | 'done' | 'failed';

export interface NewSeries extends NewBattle {
  /** From 1 to 200; 100 if left out. */
  readonly battles?: number;
}

/** Its tally is of the battles fought so far. */
export interface SeriesSummary extends Omit<Arena.Tally, 'battles'> {
  readonly id: string;
  readonly status: WorkStatus;
  readonly failure: string | null;
  readonly fighters: Arena.ByTeam<FighterLabel>;
  readonly settings: Arena.Settings;
  readonly seed: string;
  readonly battles: number;
  readonly fought: number;
  readonly winRates: Arena.ByTeam<Arena.WinRate>;
  readonly startedAt: string;
}

export interface SeriesDetail extends SeriesSummary {
  /** Battle number 1 comes first. */
  readonly results: readonly Arena.BattleResult[];
  /** The first few different errors of each team. */
  readonly errors: readonly Arena.Remark[];
}

export interface NewEntry {
  /** Shown to everyone, with your own. */
  readonly name: string;
  /** A copy is taken, and never shown to anyone else. */
  readonly soldier: SourceChoice | SavedChoice;
}

/** Counted from the entry's side. */
export interface Score {
  readonly wins: number;
  readonly losses: number;
  readonly draws: number;
}

export interface SmartScore extends Score {
  readonly stepsPerTurn: number;
  /** Smart's. */
  readonly rivalStepsPerTurn: number;
}

/** What everyone may know of an entry. */
export interface Entrant {
  readonly id: string;
  readonly name: string;
  readonly author: string;
  readonly mine: boolean;
  /** On the ladder, from 1. Null until it is judged. */
  readonly rank: number | null;
  /** Null until it has fought Smart. */
  readonly againstSmart: SmartScore | null;
  /** It beat Smart in most battles, and was fast enough. */
  readonly winner: boolean;
  readonly submittedAt: string;
}

export interface Challenge extends Score {
  /** The other entry's name. Null once it has been withdrawn. */
  readonly rival: string | null;
}

/** An entry as its author sees it. */
export interface ContestEntry extends Entrant {
  readonly status: WorkStatus;
  readonly failure: string | null;
  /** How many entries are to be judged before it. Null once it has left the queue. */
  readonly ahead: number | null;
  /** How many of its `battles` against Smart it has fought. It concedes the rest if it overspends. */
  readonly fought: number;
  readonly battles: number;
  /** Against Smart, once all are over. The entry is red in the first, and changes sides each time. */
  readonly results: readonly Arena.BattleResult[];
  /** The bouts against other entries that found its place. */
  readonly challenges: readonly Challenge[];
}

export interface ContestTerms {
  readonly settings: Arena.Settings;
  /** Against Smart. */
  readonly battles: number;
  /** In each challenge on the ladder. */
  readonly challengeBattles: number;
  /** A winner may take this many times Smart's steps for a turn. */
  readonly mostStepRatio: number;
  /** The length of the queue. */
  readonly mostWaiting: number;
}

export interface Contest {
  readonly terms: ContestTerms;
  /** How many entries are in the queue. */
  readonly waiting: number;
  /** The top 100. */
  readonly ladder: readonly Entrant[];
  /** The latest 100, newest first. */
  readonly winners: readonly Entrant[];
  /** The caller's own, newest first. */
  readonly entries: readonly ContestEntry[];
}

export type SoldierVerdict = Arena.SoldierCheck;
