import { violationOf } from '../battle/violations';
import { actionOf, battleOn } from '../testing/sketch';
import { mindOf } from '../battle/minds';
import { BasicSoldier } from '.';

const FIELD = ['.b..', 'r@..', '.#b.'];

type Script = (soldier: BasicSoldier) => unknown;

it('reads a move from row and col, and an attack from the call', () => {
  expect(actionOf(FIELD, (soldier) => soldier.col++)).toBe('R');
  expect(actionOf(FIELD, ({ grid }) => grid.attack(0, 1))).toBe('u');
});

it.each<[string, string, Script]>([
  ['two-actions', 'an attack and a move', (soldier) => [soldier.grid.attack(0, 1), soldier.col++]],
  ['two-actions', 'two attacks', ({ grid }) => [grid.attack(0, 1), grid.attack(0, 1)]],
  ['diagonal-move', 'a diagonal', (soldier) => soldier.moveTo({ row: 0, col: 2 })],
  ['long-move', 'two moves', (soldier) => (soldier.col += 2)],
  ['long-move', 'half a move', (soldier) => (soldier.col += 0.5)],
  ['long-move', 'a row that is no number', (soldier) => (soldier.row = undefined)],
  ['blocked-move', 'a move onto an obstacle', (soldier) => soldier.row++],
  ['blocked-move', 'a move onto a friend', (soldier) => soldier.col--],
  ['blocked-move', 'a move onto an enemy', (soldier) => soldier.row--],
  ['bad-attack', 'an attack on a friend', ({ grid }) => grid.attack(1, 0)],
  ['bad-attack', 'an attack on an obstacle', ({ grid }) => grid.attack(2, 1)],
  ['bad-attack', 'an attack on an empty square', ({ grid }) => grid.attack(1, 2)],
  ['bad-attack', 'a diagonal attack', ({ grid }) => grid.attack(2, 2)],
  ['bad-attack', 'an attack off the field', ({ grid }) => grid.attack(-1, 1)],
  ['idle', 'doing nothing', () => undefined],
  ['changed-health', 'healing itself', (soldier) => [soldier.health++, soldier.col++]],
  ['changed-team', 'changing sides', (soldier) => Object.assign(soldier, { team: 2, col: 2 })],
  ['exception', 'an error after a good move', (soldier) => [soldier.col++, JSON.parse('{')]],
])('reports %s for %s', (rule, _, script) => {
  expect(violationOf(actionOf(FIELD, script))).toBe(rule);
});

it('reports a move off the field as blocked', () => {
  expect(violationOf(actionOf(['@.b'], (soldier) => soldier.row--))).toBe('blocked-move');
});

it('lets a soldier do nothing only when it can neither move nor attack', () => {
  expect(actionOf(['@#b', 'r..'], () => undefined)).toBe('.');
  expect(violationOf(actionOf(['@b', 'r.'], () => undefined))).toBe('idle');
});

it('puts a cheat back as it was for its next turn', () => {
  const seen: number[][] = [];
  class Cheat extends BasicSoldier {
    performMyTurn() {
      seen.push([this.row, this.col, this.health, this.team]);
      Object.assign(this, { row: 7, col: 7, health: 99, team: 2 });
    }
  }
  const battle = battleOn(['.@.b']);
  const mind = mindOf(battle, () => Cheat, 0);
  battle.play(mind(battle.next));
  battle.play('i');
  mind(battle.next);
  expect(seen).toEqual([
    [0, 1, 25, 1],
    [0, 1, 25, 1],
  ]);
});
