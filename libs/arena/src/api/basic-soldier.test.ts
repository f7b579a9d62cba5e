import fc from 'fast-check';
import { SOLDIER_API } from '../editor';
import { actionOf, soldierOn } from '../testing/sketch';
import { BasicSoldier, BattleField } from '.';

const { UP, RIGHT, DOWN, LEFT, UP_AND_RIGHT, DOWN_AND_RIGHT, DOWN_AND_LEFT, UP_AND_LEFT, NEUTRAL } =
  BasicSoldier;
const { EMPTY, RED_TEAM, BLUE_TEAM, OBSTACLE, OUT_OF_BOUNDS } = BattleField;

it('numbers the directions clockwise from up, straight ones first', () => {
  const directions = [
    NEUTRAL,
    UP,
    RIGHT,
    DOWN,
    LEFT,
    UP_AND_RIGHT,
    DOWN_AND_RIGHT,
    DOWN_AND_LEFT,
    UP_AND_LEFT,
  ];
  expect(directions).toEqual([-1, 0, 1, 2, 3, 4, 5, 6, 7]);
});

it('is made with its four arguments, and the full health of its own class', () => {
  class Stout extends BasicSoldier {
    static INITIAL_HEALTH = 60;
  }
  const { grid } = soldierOn('@b');
  expect({ ...new Stout(grid, BLUE_TEAM, 3, 4) }).toEqual({
    grid,
    team: BLUE_TEAM,
    row: 3,
    col: 4,
    health: 60,
  });
});

it('has every name that the editor offers, with the value that it shows', () => {
  const soldier = soldierOn('@b');
  const owners = { this: soldier, grid: soldier.grid, BasicSoldier, BattleField };
  for (const { owner, name, signature } of SOLDIER_API) {
    expect(owners[owner][name]).toBeDefined();
    if (signature.startsWith(' = ')) expect(` = ${owners[owner][name]}`).toBe(signature);
  }
});

describe('grid', () => {
  it('says what is on a square, counting from the top left', () => {
    const { grid } = soldierOn('@.#', 'b..');
    expect([grid.getRows(), grid.getCols()]).toEqual([2, 3]);
    expect([grid.get(0, 0), grid.get(0, 1), grid.get(0, 2), grid.get(1, 0)]).toEqual([
      RED_TEAM,
      EMPTY,
      OBSTACLE,
      BLUE_TEAM,
    ]);
  });

  it.each([
    [-1, 0],
    [0, -1],
    [2, 0],
    [0, 3],
    [0.5, 0],
    [NaN, 0],
    ['buffer', 0],
    [0, undefined],
  ])('finds %p, %p out of bounds', (row, col) => {
    expect(soldierOn('@.#', 'b..').grid.get(row, col)).toBe(OUT_OF_BOUNDS);
  });

  it('measures a march around obstacles, but through soldiers', () => {
    const { grid } = soldierOn('@#b', 'r#.', '...');
    expect(grid.getMarchingDistance(BLUE_TEAM, 0, 0)).toBe(6);
    expect(grid.getMarchingDistance(BLUE_TEAM, 0, 2)).toBe(0);
    expect(grid.getMarchingDistance(BLUE_TEAM, 0, 1)).toBe(Infinity);
    expect(grid.getMarchingDistance(BLUE_TEAM, 0, 9)).toBe(Infinity);
  });
});

describe('canMove', () => {
  it.each([
    ['#.#', '#@#', '###'],
    ['###', '#@.', '###'],
    ['###', '#@#', '#.#'],
    ['###', '.@#', '###'],
  ])('is true with one empty square beside it: %s %s %s', (...rows) => {
    expect(soldierOn(...rows).canMove()).toBe(true);
  });

  it('is false between an obstacle, a friend, an enemy and the edge, though the diagonals are free', () => {
    expect(soldierOn('#@r', '.b.').canMove()).toBe(false);
  });

  it('does not move the soldier', () => {
    const soldier = soldierOn('.@.');
    soldier.canMove();
    expect(soldier).toMatchObject({ row: 0, col: 1 });
  });
});

it('counts as enemies only the other team', () => {
  expect(soldierOn('@rb#', 'b.rb').numberOfEnemiesRemaining()).toBe(3);
  expect(soldierOn('@r').numberOfEnemiesRemaining()).toBe(0);
});

it('measures distance in straight moves, whatever is in the way', () => {
  const soldier = soldierOn('.#..', '#@#.', '.b..');
  expect([soldier.getDistance(1, 1), soldier.getDistance(0, 0), soldier.getDistance(2, 3)]).toEqual([
    0, 2, 3,
  ]);
});

it.each([
  [0, 1, UP],
  [9, 1, DOWN],
  [1, 0, LEFT],
  [1, 9, RIGHT],
  [0, 9, UP_AND_RIGHT],
  [9, 2, DOWN_AND_RIGHT],
  [9, 0, DOWN_AND_LEFT],
  [0, 0, UP_AND_LEFT],
  [1, 1, NEUTRAL],
])('from 1, 1 finds %i, %i in direction %i', (row, col, direction) => {
  expect(soldierOn('..', '.@').getDirection(row, col)).toBe(direction);
});

describe('getDirectionOfNearestFriend', () => {
  it('goes by moves, and not as the crow flies', () => {
    expect(soldierOn('@b.r', '....', '..r.').getDirectionOfNearestFriend()).toBe(RIGHT);
  });

  it('gives one of the nearest in a tie', () => {
    expect([LEFT, DOWN_AND_RIGHT]).toContain(soldierOn('r.@..r', '...r..').getDirectionOfNearestFriend());
  });

  it('is NEUTRAL for the last of its team', () => {
    expect(soldierOn('@b').getDirectionOfNearestFriend()).toBe(NEUTRAL);
  });
});

it.each([
  [-1, 0],
  [0, 0],
  [1, 1],
  [2, 2],
  [2.5, 2],
  [3, 2],
  [4, 3],
  [Infinity, 3],
])('counts the friends within %p moves, but not itself or enemies, as %i', (radius, count) => {
  expect(soldierOn('@rb', 'br.', '..r').countNearbyFriends(radius)).toBe(count);
});

describe('getDirectionOfNearestEnemy', () => {
  it('sees an enemy at exactly the radius, and is NEUTRAL short of it', () => {
    const soldier = soldierOn('b..', '.r.', '..@');
    expect([soldier.getDirectionOfNearestEnemy(4), soldier.getDirectionOfNearestEnemy(3)]).toEqual([
      UP_AND_LEFT,
      NEUTRAL,
    ]);
  });

  it('gives one of the nearest in a tie', () => {
    expect([UP, RIGHT]).toContain(soldierOn('..b.', 'b.@b').getDirectionOfNearestEnemy(9));
  });

  it('is NEUTRAL when there is none', () => {
    expect(soldierOn('@r').getDirectionOfNearestEnemy(Infinity)).toBe(NEUTRAL);
  });
});

it('finds and counts what a look at every square would', () => {
  const marks = fc.array(fc.constantFrom(...'......#rb'), { minLength: 35, maxLength: 35 });
  const property = fc.property(marks, fc.nat(34), fc.nat(11), (squares, own, radius) => {
    const text = squares.with(own, '@').join('');
    const soldier = soldierOn(...text.match(/.{7}/g));
    const within = (mark: string, reach: number) =>
      [...text]
        .map((each, square) => (each === mark ? [Math.floor(square / 7), square % 7] : undefined))
        .filter((place) => place && soldier.getDistance(...place) <= reach);
    const nearest = (mark: string, reach: number) => {
      const least = Math.min(...within(mark, reach).map((place) => soldier.getDistance(...place)));
      return least === Infinity
        ? [NEUTRAL]
        : within(mark, least).map((place) => soldier.getDirection(...place));
    };
    expect(soldier.countNearbyFriends(radius)).toBe(within('r', radius).length);
    expect(nearest('b', radius)).toContain(soldier.getDirectionOfNearestEnemy(radius));
    expect(nearest('r', Infinity)).toContain(soldier.getDirectionOfNearestFriend());
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

it.each([
  ['attacks an enemy beside it', ['.@b'], 'r'],
  ['steps towards the nearest enemy', ['b.@..b'], 'L'],
  ['steps away when that is the only move', ['b#@.'], 'R'],
  ['waits when it is shut in', ['b#@r'], '.'],
])('%s', (_, rows, action) => {
  expect(actionOf(rows, (soldier) => BasicSoldier.prototype.performMyTurn.call(soldier))).toBe(action);
});
