import type { Army, Attributes, BuiltInMind, ByTeam, Team } from '../battle/army';
import type { Ending } from '../battle/ending';
import type { ViolationCount } from '../battle/violations';
import type { Recording } from '../game/messages';

export const SOLDIER_LIMITS = {
  sourceBytes: 128 * 1024,
  /** The largest source, saved as UTF-16 with its mark. */
  fileBytes: 2 * 128 * 1024 + 2,
  memoryBytes: 64 * 1024 * 1024,
  /** Of each kind of remark, for each army in a battle. */
  remarks: 2000,
  remarksInATurn: 10,
  remarkLength: 200,
} as const;

/** A built-in class, or the JavaScript or TypeScript of a soldier file. */
export type Fighter = BuiltInMind | { readonly source: string };

/** Why a soldier file is refused. */
export interface SoldierFault {
  readonly rule:
    'too-large' | 'syntax' | 'load-failed' | 'missing-member' | 'attribute-range' | 'attribute-sum';
  readonly message: string;
  /** From 1. Null for a fault of the whole file. */
  readonly line: number | null;
}

export type SoldierCheck =
  | { readonly ok: true; readonly name: string; readonly attributes: Attributes }
  | { readonly ok: false; readonly faults: readonly SoldierFault[] };

/** A soldier's `console.log` line, or its error. It is its author's text, so it is kept beside the log. */
export interface Remark {
  readonly round: number;
  readonly soldier: number;
  readonly team: Team;
  readonly kind: 'log' | 'error';
  readonly text: string;
  /** Of an error, in the soldier's source. */
  readonly line: number | null;
}

/** All that a series keeps of a battle. The same fighters, settings and seed fight it again. */
export interface BattleResult extends Ending {
  readonly seed: string;
  readonly rounds: number;
  readonly survivors: ByTeam<number>;
  /** A forfeit is counted here too. */
  readonly violations: readonly ViolationCount[];
  readonly turns: ByTeam<number>;
  /** The interpreter's steps. Null for a built-in class that ran outside the sandbox. */
  readonly steps: ByTeam<number | null>;
}

export interface PlayedBattle {
  readonly armies: ByTeam<Army>;
  readonly recording: Recording;
  readonly result: BattleResult;
  readonly remarks: readonly Remark[];
  /** How many went over the limits. */
  readonly remarksDropped: ByTeam<number>;
  /** Spent in the sandbox. It differs from run to run, and so is no part of the result. */
  readonly thinkingMs: ByTeam<number>;
}

export function tellFault({ message, line }: SoldierFault): string {
  return line === null ? message : `line ${line}: ${message}`;
}
