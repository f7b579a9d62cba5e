import type { SquadStatistics } from './statistics';

export interface SquadDesign {
  readonly statistics: SquadStatistics;
  /** In units of plain infantry, whose price each campaign sets. */
  readonly price: number;
}

type Row = readonly [
  attack: number,
  defence: number,
  range: number,
  power: number,
  movement: number,
  price: number,
];

// Each Movement is near enough to the next whole province for one advance to reach it.
// prettier-ignore
const ROWS: Readonly<Record<string, Row>> = {
  //                   attack defence range power movement price
  'peasants':          [1,     1,     1,    1.25,  2.5,    0.5],
  'spearmen':          [1.5,   2.5,   1,    1.5,   2.5,    0.9],
  'warband':           [2.5,   1.5,   1,    1.75,  2.5,    1],
  'hastati':           [2.5,   2.5,   1,    1.75,  2.5,    1.15],
  'scutarii':          [3,     2,     1,    1.75,  2.5,    1.15],
  'falxmen':           [2.5,   1.5,   1,    2.25,  2.5,    1.15],
  'legionaries':       [3.5,   3.5,   1,    2.25,  2.5,    1.6],
  'triarii':           [2.5,   4.5,   1,    1.75,  2.5,    1.4],
  'pikemen':           [1.5,   3.5,   1,    1.5,   2.5,    1],
  'hoplites':          [2,     3.5,   1,    1.75,  2.5,    1.2],
  'silver-shields':    [3,     4.5,   1,    1.75,  2.5,    1.4],
  'sacred-band':       [3.5,   4.5,   1,    1.75,  2.5,    1.5],
  'berserkers':        [4,     1.5,   1,    2.75,  2.5,    1.5],
  'druids':            [2,     3.5,   1,    1.5,   2.5,    1],
  'javelinmen':        [1.5,   1,     1.5,  1.75,  2.5,    1],
  'velites':           [1.5,   1.5,   1.5,  1.75,  2.5,    1.1],
  'peltasts':          [2,     1.5,   1.5,  1.75,  2.5,    1.2],
  'slingers':          [1.5,   1,     2,    1.25,  2.5,    0.9],
  'archers':           [1.5,   1,     2,    1.5,   2.5,    1],
  'cretan-archers':    [2.5,   1.5,   2,    1.5,   2.5,    1.4],
  'light-horse':       [2.5,   1.5,   1,    1.5,   3.5,    1],
  'equites':           [3,     2,     1,    1.75,  3.5,    1.3],
  'noble-cavalry':     [3.5,   2.5,   1,    1.75,  3.5,    1.4],
  'companions':        [4.5,   2.5,   1,    2.25,  3.5,    1.8],
  'cataphracts':       [4,     4.5,   1,    2.25,  3.25,   2],
  'numidian-cavalry':  [2,     2,     1.5,  1.75,  3.75,   1.5],
  'horse-archers':     [2,     2,     2,    1.5,   3.75,   1.5],
  'chariots':          [3,     1.5,   1,    2.25,  3.25,   1.3],
  'scythed-chariots':  [3.5,   1.5,   1,    2.75,  3.25,   1.6],
  'forest-elephants':  [3.5,   3,     1,    2.5,   2.5,    1.7],
  'war-elephants':     [4.5,   4,     1,    3.25,  2.5,    2.3],
  'stone-throwers':    [1.5,   0.5,   2,    2.25,  1.75,   1],
  'ballista':          [2,     0.5,   2.25, 2.25,  1.75,   1.2],
  'onager':            [2,     0.5,   2.5,  2.75,  1.75,   1.4],
};

export function squadDesignOf(type: string): SquadDesign {
  const row = ROWS[type];
  if (!row) throw new RangeError(`There is no squad of "${type}".`);
  const [attack, defence, range, power, movement, price] = row;
  return { statistics: { attack, defence, range, power, movement }, price };
}
