/** One name that a soldier's code can use. */
export interface ApiEntry {
  /** What stands before the dot: `this`, `this.grid` or a global class. */
  readonly owner: 'this' | 'grid' | 'BasicSoldier' | 'BattleField';
  readonly name: string;
  readonly kind: 'constant' | 'field' | 'method';
  /** What follows the name, as TypeScript would write it. */
  readonly signature: string;
  readonly summary: string;
}

type Row = readonly [name: string, signature: string, summary: string];

function entries(owner: ApiEntry['owner'], kind: ApiEntry['kind'], rows: readonly Row[]): ApiEntry[] {
  return rows.map(([name, signature, summary]) => ({ owner, name, kind, signature, summary }));
}

export const SOLDIER_API: readonly ApiEntry[] = [
  ...entries('BasicSoldier', 'constant', [
    ['INITIAL_HEALTH', ': number', 'How much damage a fresh soldier can take.'],
    ['ARMOR', ': number', 'Makes the soldier harder to hit.'],
    ['STRENGTH', ': number', 'Makes its hits do more damage.'],
    ['SKILL', ': number', 'Makes its attacks hit more often.'],
    ['UP', ' = 0', 'Towards row 0.'],
    ['RIGHT', ' = 1', 'Towards the last column.'],
    ['DOWN', ' = 2', 'Towards the last row.'],
    ['LEFT', ' = 3', 'Towards column 0.'],
    ['UP_AND_RIGHT', ' = 4', 'A lower row and a higher column.'],
    ['DOWN_AND_RIGHT', ' = 5', 'A higher row and a higher column.'],
    ['DOWN_AND_LEFT', ' = 6', 'A higher row and a lower column.'],
    ['UP_AND_LEFT', ' = 7', 'A lower row and a lower column.'],
    ['NEUTRAL', ' = -1', 'No direction.'],
  ]),
  ...entries('BattleField', 'constant', [
    ['EMPTY', ' = 0', 'A free square.'],
    ['RED_TEAM', ' = 1', 'The red team, or a square with a red soldier.'],
    ['BLUE_TEAM', ' = 2', 'The blue team, or a square with a blue soldier.'],
    ['OBSTACLE', ' = 3', 'A square that nobody can enter.'],
    ['OUT_OF_BOUNDS', ' = 4', 'A square that is off the field.'],
  ]),
  ...entries('this', 'field', [
    ['grid', ': BattleField', 'The field.'],
    ['row', ': number', 'Add or take 1 to move down or up.'],
    ['col', ': number', 'Add or take 1 to move right or left.'],
    ['health', ': number', 'What is left. Only the battle may change it.'],
    ['team', ': number', 'BattleField.RED_TEAM or BattleField.BLUE_TEAM.'],
  ]),
  ...entries('this', 'method', [
    ['performMyTurn', '(): void', 'Called once a round: make one move or one attack.'],
    ['canMove', '(): boolean', 'Whether any of the four squares beside the soldier is empty.'],
    ['numberOfEnemiesRemaining', '(): number', 'How many enemies still stand.'],
    ['getDistance', '(row, col): number', 'Moves to a square, if nothing were in the way.'],
    ['getDirection', '(row, col): number', 'One of the eight directions, or NEUTRAL for its own square.'],
    ['getDirectionOfNearestFriend', '(): number', 'NEUTRAL when it has no friend left.'],
    ['countNearbyFriends', '(radius): number', 'Friends within so many moves, not counting itself.'],
    ['getDirectionOfNearestEnemy', '(radius): number', 'NEUTRAL when none is within so many moves.'],
    ['getEnemyTeam', '(): number', 'The other team’s constant.'],
    [
      'getNeighbours',
      '(content): Place[]',
      'The squares beside the soldier that hold this, as { row, col }.',
    ],
    ['moveTo', '(place): void', 'Sets row and col.'],
  ]),
  ...entries('grid', 'method', [
    ['get', '(row, col): number', 'What a square holds: one of BattleField’s constants.'],
    ['attack', '(row, col): void', 'Strikes the enemy there, when the turn ends.'],
    ['getRows', '(): number', 'The field’s height.'],
    ['getCols', '(): number', 'The field’s width.'],
    ['countSoldiers', '(team): number', 'How many of a team still stand.'],
    [
      'countNear',
      '(team, row, col, radius): number',
      'A team’s soldiers within so many moves of a square, but not on it.',
    ],
    ['findNearest', '(team, row, col, radius): Place | undefined', 'The closest of those soldiers.'],
    [
      'getMarchingDistance',
      '(team, row, col): number',
      'Moves from a square, around obstacles, to the nearest soldier of a team. Measured once a round.',
    ],
    [
      'random',
      '(): number',
      'From 0 up to 1, settled by the battle’s seed. Math.random is the same function.',
    ],
  ]),
];
