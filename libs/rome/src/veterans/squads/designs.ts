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
  'peasants':          [1,     1,     1,    1.25,  2.5,    0.6],
  'spearmen':          [1.5,   2.5,   1,    1.5,   2.5,    0.85],
  'warband':           [2.5,   1.5,   1,    1.75,  2.5,    0.95],
  'hastati':           [2.5,   2.5,   1,    1.75,  2.5,    1.05],
  'scutarii':          [3,     2,     1,    1.75,  2.5,    1.05],
  'falxmen':           [2.5,   1.5,   1,    2.25,  2.5,    1.15],
  'legionaries':       [3.5,   3.5,   1,    2.25,  2.5,    1.35],
  'triarii':           [2.5,   4.5,   1,    1.75,  2.5,    1.15],
  'pikemen':           [1.5,   3.5,   1,    1.5,   2.5,    0.9],
  'hoplites':          [2,     3.5,   1,    1.75,  2.5,    1.1],
  'silver-shields':    [3,     4.5,   1,    1.75,  2.5,    1.15],
  'sacred-band':       [3.5,   4.5,   1,    1.75,  2.5,    1.2],
  'berserkers':        [4,     1.5,   1,    2.75,  2.5,    1.4],
  'druids':            [2,     3.5,   1,    1.5,   2.5,    0.85],
  'javelinmen':        [1.5,   1,     1.5,  1.75,  2.5,    1.05],
  'velites':           [1.5,   1.5,   1.5,  1.75,  2.5,    1.1],
  'peltasts':          [2,     1.5,   1.5,  1.75,  2.5,    1.2],
  'slingers':          [1.5,   1,     2,    1.25,  2.5,    0.9],
  'archers':           [1.5,   1,     2,    1.5,   2.5,    1.05],
  'cretan-archers':    [2.25,  1.75,  2,    1.5,   2.5,    1.3],
  'light-horse':       [2.5,   1.5,   1,    1.5,   3.5,    1.15],
  'equites':           [3,     2,     1,    1.75,  3.5,    1.35],
  'noble-cavalry':     [3.5,   2.5,   1,    1.75,  3.5,    1.45],
  'companions':        [4.5,   2.5,   1,    2.25,  3.5,    1.75],
  'cataphracts':       [4,     4.5,   1,    2.25,  3.25,   1.85],
  'numidian-cavalry':  [2,     2,     1.5,  1.75,  3.75,   1.6],
  'horse-archers':     [2,     2,     2,    1.5,   3.75,   1.6],
  'chariots':          [3,     1.5,   1,    2.25,  3.25,   1.45],
  'scythed-chariots':  [3.5,   1.5,   1,    2.75,  3.25,   1.65],
  'forest-elephants':  [3.5,   3,     1,    2.5,   2.5,    1.45],
  'war-elephants':     [4.5,   4,     1,    3.25,  2.5,    2],
  'stone-throwers':    [1.25,  1.25,  2,    1.75,  1.75,   0.9],
  'ballista':          [1.5,   1.5,   2.25, 1.75,  1.75,   1.05],
  'onager':            [1.5,   1.5,   1.75, 2.5,   1.75,   1.1],
};

export function squadDesignOf(type: string): SquadDesign {
  const row = ROWS[type];
  if (!row) throw new RangeError(`There is no squad of "${type}".`);
  const [attack, defence, range, power, movement, price] = row;
  return { statistics: { attack, defence, range, power, movement }, price };
}
