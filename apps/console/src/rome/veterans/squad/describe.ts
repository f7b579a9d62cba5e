import {
  type Condition,
  FULL_HEALTH,
  isWounded,
  rankName,
  type SoldierState,
  stateOf,
} from '@annales/rome/veterans';

const STATE_WORDS: Readonly<Record<Exclude<SoldierState, 'fit'>, string>> = {
  hospitalised: 'in hospital',
  dead: 'dead',
  deserted: 'deserted',
};

/** "unhurt", "health 4 of 7", "in hospital", "dead" or "deserted". */
export function healthWords(soldier: Condition): string {
  const state = stateOf(soldier);
  if (state !== 'fit') return STATE_WORDS[state];
  return isWounded(soldier) ? `health ${soldier.health} of ${FULL_HEALTH}` : 'unhurt';
}

export function describeSoldier(soldier: Condition): string {
  return `${rankName(soldier.rank)}, ${healthWords(soldier)}`;
}

/** "6 unhurt, 2 wounded, 1 in hospital, 1 dead". */
export function describeSquad(squad: readonly Condition[]): string {
  const words = squad.map((soldier) => {
    const state = stateOf(soldier);
    if (state !== 'fit') return STATE_WORDS[state];
    return isWounded(soldier) ? 'wounded' : 'unhurt';
  });
  return ['unhurt', 'wounded', ...Object.values(STATE_WORDS)]
    .map((word) => ({ word, count: words.filter((other) => other === word).length }))
    .filter(({ count }) => count > 0)
    .map(({ word, count }) => `${count} ${word}`)
    .join(', ');
}
