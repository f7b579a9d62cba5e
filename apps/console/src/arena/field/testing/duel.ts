import type { ArenaEvent } from '@annales/arena';

const attributes = { health: 20, armour: 10, strength: 30, skill: 40 };

function round(number: number, actions: string, rolls: number[] = [], damage: number[] = []): ArenaEvent {
  return { type: 'RoundFought', data: { round: number, actions, rolls, damage } };
}

/**
 * On a field of 2 by 4, Red 1 and Blue 1 close in round 1. In round 2 red hits for 5 and blue misses. Both then
 * idle for `idleRounds`, after which red strikes blue down.
 */
export function duel(idleRounds = 0): ArenaEvent[] {
  const soldiers = [
    { team: 'red', square: 4 },
    { team: 'blue', square: 7 },
  ] as const;
  const rules = { healEvery: 1000, healParts: 20, quietRounds: 1000, mostRounds: 1000 };
  return [
    {
      type: 'FieldLaid',
      data: { seed: 'duel', rules, field: { rows: 2, cols: 4, obstacles: [1], soldiers } },
    },
    { type: 'ArmyMustered', data: { team: 'red', army: { mind: 'custom', attributes } } },
    { type: 'ArmyMustered', data: { team: 'blue', army: { mind: 'custom', attributes } } },
    round(1, 'RL'),
    round(2, 'rl', [12, 47], [5, 0]),
    ...Array.from({ length: idleRounds }, (_, index) => round(3 + index, 'ii')),
    round(3 + idleRounds, 'r', [40], [15]),
    { type: 'BattleEnded', data: { winner: 'red', reason: 'wiped-out' } },
  ];
}
