import { type ArenaEvent, type ArenaState, type Attack, evolve, turnsOf } from '@annales/arena';
import type { Labeller } from '../account/labels';
import type { GridBattle } from './records';

export interface ToldRound {
  readonly round: number;
  readonly blows: readonly string[];
}

/** The battle as the Arena would have logged it, for whatever can read an Arena battle. */
export function gridEventsOf({ field, rules, figures, rounds, ending }: GridBattle): ArenaEvent[] {
  return [
    { type: 'FieldLaid', data: { seed: '', field, rules, individuals: figures } },
    ...rounds.map((data): ArenaEvent => ({ type: 'RoundFought', data })),
    { type: 'BattleEnded', data: ending },
  ];
}

/** Such as "Hastati, figure 3", by the figure's id. */
export function figureNames({ figures }: GridBattle, labelOf: Labeller): string[] {
  const counted = new Map<string, number>();
  return figures.map(({ unit }) => {
    const number = (counted.get(unit) ?? 0) + 1;
    counted.set(unit, number);
    return `${labelOf(unit)}, figure ${number}`;
  });
}

/** The rounds in which blows were struck, with each blow's roll. */
export function tellGridRounds(battle: GridBattle, labelOf: Labeller): ToldRound[] {
  const names = figureNames(battle, labelOf);
  const told: ToldRound[] = [];
  let state: ArenaState | undefined;
  for (const event of gridEventsOf(battle)) {
    if (state && event.type === 'RoundFought') {
      const blows = turnsOf(state, event.data).flatMap((turn) =>
        turn.kind === 'attack'
          ? [`${names[turn.soldier]}, strikes at ${names[turn.target]}: ${tellRoll(turn)}`]
          : [],
      );
      if (blows.length > 0) told.push({ round: event.data.round, blows });
    }
    state = evolve(state, event);
  }
  return told;
}

function tellRoll({ roll, sides, needs, damage, healthLeft }: Attack): string {
  const die = `rolled ${roll} of ${sides}, needing ${needs} or less`;
  if (damage === 0) return `${die}; a miss.`;
  return `${die}; ${damage} damage, ${healthLeft === 0 ? 'and it falls' : `leaving ${healthLeft}`}.`;
}
