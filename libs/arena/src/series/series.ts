import type { Team } from '../battle/army';
import { mergeCounts, type ViolationCount } from '../battle/violations';
import type { BattleResult, Remark } from './report';

export interface Tally {
  readonly battles: number;
  readonly redWins: number;
  readonly blueWins: number;
  readonly draws: number;
  readonly violations: readonly ViolationCount[];
}

export interface Series extends Tally {
  readonly results: readonly BattleResult[];
  /** The first few different errors of each team. */
  readonly errors: readonly Remark[];
}

/** Shares from 0 to 1. `low` to `high` is the 95% Wilson interval, and `margin` is half its width. */
export interface WinRate {
  readonly rate: number;
  readonly low: number;
  readonly high: number;
  readonly margin: number;
}

const Z_95 = 1.96;

/** The first battle has the series' own seed, so that any battle's seed opens it as a series of one. */
export function seedOfBattle(seed: string, index: number): string {
  return index === 0 ? seed : `${seed}-${index + 1}`;
}

export function tallyOf(results: readonly BattleResult[]): Tally {
  const winsOf = (team: Team | null): number => results.filter(({ winner }) => winner === team).length;
  return {
    battles: results.length,
    redWins: winsOf('red'),
    blueWins: winsOf('blue'),
    draws: winsOf(null),
    violations: mergeCounts(results.flatMap(({ violations }) => violations)),
  };
}

export function winRate(wins: number, battles: number): WinRate {
  if (battles === 0) return { rate: 0, low: 0, high: 1, margin: 0.5 };
  const weight = Z_95 * Z_95;
  const centre = (wins + weight / 2) / (battles + weight);
  const margin = (Z_95 * Math.sqrt((wins * (battles - wins)) / battles + weight / 4)) / (battles + weight);
  return {
    rate: wins / battles,
    low: Math.max(0, centre - margin),
    high: Math.min(1, centre + margin),
    margin,
  };
}
