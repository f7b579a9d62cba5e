import { eventually } from './eventually';
import type { Player } from './player';

export const SMALL_FIELD = { rows: 4, cols: 6, soldiers: 3, obstacles: 0 };

const BALANCED = { INITIAL_HEALTH: 25, ARMOR: 25, STRENGTH: 25, SKILL: 25 };

const CHARGE = `
    const steps = [[-1, 0], [0, 1], [1, 0], [0, -1]].map(([down, right]) => [this.row + down, this.col + right]);
    const foe = this.team === BattleField.RED_TEAM ? BattleField.BLUE_TEAM : BattleField.RED_TEAM;
    const target = steps.find(([row, col]) => this.grid.get(row, col) === foe);
    if (target) return this.grid.attack(...target);
    const free = steps.filter(([row, col]) => this.grid.get(row, col) === BattleField.EMPTY);
    if (free.length > 0) [this.row, this.col] = free[Math.floor(Math.random() * free.length)];`;

/** A class that roams and strikes what it meets. `first` is line 4, and opens each of its turns. */
export function soldierFile(first = '', attributes: object = {}) {
  const constants = Object.entries({ ...BALANCED, ...attributes }).map(
    ([name, value]) => `static ${name} = ${value};`,
  );
  return `export default class Roamer extends BasicSoldier {
  ${constants.join(' ')}
  performMyTurn() {
    ${first}${CHARGE}
  }
}`;
}

export async function fight(player: Player, wish: object = {}) {
  const { body } = await player.post('/api/arena/battles', { ...SMALL_FIELD, ...wish }).expect(201);
  return player.read(`/api/arena/battles/${body.id}`);
}

export async function saveSoldier(player: Player, source = soldierFile(), name = 'Roamer') {
  return (await player.post('/api/arena/soldiers', { name, source }).expect(201)).body;
}

/** Resolves to a series or an entry once it has left its queue. */
export function ended(player: Player, path: string) {
  return eventually(async () => {
    const work = await player.read(path);
    return ['done', 'failed'].includes(work.status) && work;
  });
}
