import { type ArenaState, evolve, standing } from '@annales/arena';
import type { BattleSide } from '@annales/rome';
import { gridEventsOf, TEAM_OF } from '@annales/rome/tactical';
import type { BattleRecord } from '../record';
import { gridOf } from './grid';

export function figuresStanding(state: ArenaState, side: BattleSide): number {
  return standing(state, TEAM_OF[side]).length;
}

export function figuresByRound(record: Pick<BattleRecord, 'events'>): Record<BattleSide, number>[] {
  const strengths: Record<BattleSide, number>[] = [];
  let state: ArenaState | undefined;
  for (const event of gridEventsOf(gridOf(record))) {
    state = evolve(state, event);
    strengths[state.round] = {
      attacker: figuresStanding(state, 'attacker'),
      defender: figuresStanding(state, 'defender'),
    };
  }
  return strengths;
}
