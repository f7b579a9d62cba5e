import { diceFromSeed } from '@annales/engine';
import { scriptedDice } from '@annales/engine/testing';
import { layField } from '../field/lay-field';
import { BUILT_IN_CLASSES } from '../soldiers/built-in';
import { battleOn, EVEN } from '../testing/sketch';
import { byTeam } from './army';
import { Battle } from './battle';
import { strike } from './blow';
import { fightOut, mindOf } from './minds';
import { rulesFor } from './rules';

const IDLE = 'i';

function idleUntil(battle: Battle, round: number) {
  while (!battle.ending && battle.round < round) battle.play(IDLE);
}

describe('a blow', () => {
  const attacker = { ...EVEN, skill: 40, strength: 31 };
  const defender = { ...EVEN, armour: 20 };

  it('rolls a die of skill + armour sides, then one of strength sides', () => {
    const below = jest.fn(() => 0);
    strike(attacker, defender, { ...scriptedDice(), below });
    expect(below.mock.calls).toEqual([[60], [31]]);
  });

  it.each([
    [40, 1, 1],
    [40, 2, 1],
    [1, 3, 2],
    [1, 31, 16],
    [41, 31, 0],
  ])('with rolls of %i and %i does %i damage', (roll, force, damage) => {
    expect(strike(attacker, defender, scriptedDice({ picks: [roll - 1, force - 1] }))).toEqual({
      roll,
      damage,
    });
  });
});

it('takes a fallen soldier off the field, and skips its turn', () => {
  const battle = battleOn(['@b.b'], { blue: { ...EVEN, health: 5 }, dice: scriptedDice({ picks: [0, 9] }) });
  battle.play('r');
  expect([battle.board.get(0, 1), battle.survivors('blue'), battle.next.id]).toEqual([0, 1, 2]);
});

it('is won when the last enemy falls', () => {
  const battle = battleOn(['@b'], { blue: { ...EVEN, health: 5 }, dice: scriptedDice({ picks: [0, 24] }) });
  battle.play('r');
  expect(battle.ending).toEqual({ winner: 'red', reason: 'wiped-out' });
});

it('heals a twentieth of full health every third round, carrying fractions over, and never past full', () => {
  const battle = battleOn(['@b'], { blue: { ...EVEN, health: 30 }, dice: scriptedDice({ picks: [0, 9] }) });
  battle.play('r');
  const healthAfter = (round: number) => (idleUntil(battle, round + 1), battle.soldiers[1].health);
  expect([2, 3, 5, 6, 9, 12].map(healthAfter)).toEqual([25, 26, 26, 28, 29, 30]);
});

it('is drawn after 100 + 2 × (rows + columns) rounds in which nobody falls', () => {
  const battle = battleOn(['@b.b'], { blue: { ...EVEN, health: 1 }, dice: scriptedDice({ picks: [0, 0] }) });
  idleUntil(battle, 7);
  battle.play('r');
  idleUntil(battle, Infinity);
  expect([battle.round, battle.ending]).toEqual([7 + 110, { winner: null, reason: 'stalemate' }]);
});

it('is drawn at its last round, which comes sooner for the largest armies', () => {
  const field = layField(
    { rows: 200, cols: 200, obstacles: 0, soldiers: byTeam(() => 2000) },
    diceFromSeed('1'),
  );
  expect(rulesFor(field).mostRounds).toBe(1000);
  const rules = { ...rulesFor(field), mostRounds: 2 };
  const battle = new Battle({ field, rules, attributesOf: () => EVEN, dice: scriptedDice() });
  idleUntil(battle, Infinity);
  expect([battle.round, battle.ending]).toEqual([2, { winner: null, reason: 'round-limit' }]);
});

it.each(['U', 'L', 'D', 'u', 'l', 'd', 'r', '.', '?', '', 'RD'])(
  'refuses the impossible action "%s"',
  (action) => {
    const battle = battleOn(['r@.', 'b#.']);
    expect([battle.play(action), battle.next.id]).toEqual([false, 0]);
  },
);

it('does not let a blow wrap round the edge of the field', () => {
  expect(battleOn(['.@', 'b.']).play('r')).toBe(false);
});

it('fights unequal armies whose soldiers each have attributes of their own', () => {
  const dice = diceFromSeed('giants');
  const field = layField({ rows: 8, cols: 12, obstacles: 5, soldiers: { red: 2, blue: 15 } }, dice);
  const giant = (id: number) => ({ health: 900 + id, armour: 300, strength: 200, skill: 150 });
  const battle = new Battle({ field, dice, attributesOf: (id, team) => (team === 'red' ? giant(id) : EVEN) });
  const minds = byTeam(() => mindOf(battle, () => BUILT_IN_CLASSES.medium, 0));
  expect([fightOut(battle, minds).winner, battle.survivors('red')]).toEqual(['red', 2]);
});
