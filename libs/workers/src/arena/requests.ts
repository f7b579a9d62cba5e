import type { BattleResult, ByTeam, Fighter, PlayedBattle, Settings } from '@annales/arena';

export interface BattleRequest {
  readonly fighters: ByTeam<Fighter>;
  /** As `readSettings` gives them. */
  readonly settings: Settings;
  readonly seed: string;
  /** Runs built-in classes in the sandbox too. They fight the same battle, more slowly. */
  readonly countsSteps?: boolean;
}

/** Each battle's seed is `seedOfBattle(seed, index)`. */
export interface SeriesRequest extends BattleRequest {
  readonly battles: number;
}

export interface BoutRequest {
  readonly entry: Fighter;
  /** `smart`, or another entry of the ladder. */
  readonly rival: Fighter;
  readonly seed: string;
  /** The contest's, unless given. */
  readonly settings?: Settings;
  readonly battles?: number;
}

export interface Watching {
  /** Ends the thread that is at work, and rejects. */
  readonly signal?: AbortSignal;
  /** Hears of each battle as it ends. */
  readonly onResult?: (result: BattleResult, index: number) => void;
  /** The same, with the battle's recording and remarks, which a series does not keep. */
  readonly onBattle?: (battle: PlayedBattle) => void;
}
