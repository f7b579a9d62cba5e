import type { Arm, SquadStatistic } from '../squads/statistics';

export interface Advance {
  readonly id: string;
  readonly name: string;
  readonly arm: Arm;
  /** Each gains `ADVANCE_BONUS` of its base, in every unit type of the arm. */
  readonly improves: readonly SquadStatistic[];
  readonly turns: number;
  /** The ids of the advances that must all come first. */
  readonly needs: readonly string[];
}

export const ADVANCE_BONUS = 0.25;

type Row = readonly [name: string, arm: Arm, improves: SquadStatistic[], turns: number, ...needs: string[]];

// The whole tree takes forty turns.
// prettier-ignore
const ROWS: readonly Row[] = [
  ['Iron working',      'foot',    ['attack'],              1],
  ['Drill',             'foot',    ['defence'],             1],
  ['Fletching',         'missile', ['attack'],              1],
  ['Horned saddle',     'horse',   ['defence'],             1],
  ['Remounts',          'horse',   ['movement'],            1],
  ['Geometry',          'engines', ['attack'],              1],

  ['Tempered steel',    'foot',    ['power'],               2, 'iron-working'],
  ['Mail',              'foot',    ['defence'],             2, 'iron-working', 'drill'],
  ['Paved roads',       'foot',    ['movement'],            2, 'drill'],
  ['Open order',        'missile', ['defence', 'movement'], 2, 'drill', 'fletching'],
  ['Composite bow',     'missile', ['range'],               2, 'fletching'],
  ['Barding',           'horse',   ['defence'],             2, 'horned-saddle'],
  ['Long lance',        'horse',   ['attack'],              2, 'horned-saddle', 'remounts'],
  ['Torsion',           'engines', ['range'],               2, 'geometry'],

  ['Cohorts',           'foot',    ['attack', 'defence'],   3, 'mail', 'paved-roads'],
  ['Barbed heads',      'missile', ['power'],               3, 'tempered-steel', 'composite-bow'],
  ['Massed volleys',    'missile', ['attack', 'range'],     3, 'open-order', 'composite-bow'],
  ['Wedge',             'horse',   ['attack', 'power'],     3, 'barding', 'long-lance'],
  ['Wheeled carriages', 'engines', ['defence', 'movement'], 3, 'torsion'],
  ['Bronze frames',     'engines', ['attack', 'power'],     3, 'torsion'],
];

/** Every advance comes after those that it needs. */
export const ADVANCES: readonly Advance[] = ROWS.map(([name, arm, improves, turns, ...needs]) => ({
  id: name.toLowerCase().replaceAll(' ', '-'),
  name,
  arm,
  improves,
  turns,
  needs,
}));
