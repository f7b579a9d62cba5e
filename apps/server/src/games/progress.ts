import type { GameSummary } from '@annales/client';
import type { AnyGame, Position } from '@annales/engine';

export type Progress = Pick<GameSummary, 'version' | 'phase' | 'turn' | 'outcome'> & { waitingOn: string[] };

export const SEATING: Progress = { version: 0, phase: 'seating', turn: 0, waitingOn: [], outcome: null };

export function progressOf(rules: AnyGame, { version, state }: Position): Progress {
  return {
    version,
    phase: rules.phase(state),
    turn: rules.turn(state),
    waitingOn: [...rules.waitingOn(state)],
    outcome: rules.outcome(state) ?? null,
  };
}

export function pausedAt(rules: AnyGame, position: Position): Progress {
  return { ...progressOf(rules, position), phase: 'paused', waitingOn: [] };
}
