import type { Land, OwnLand, WarView } from '@annales/territorium';
import { Survey } from './survey';

const EMPTY: Land = { kind: 'seen', owner: null, units: 0, fortified: false, lastSeen: null };
const ENEMY: Land = { ...EMPTY, owner: 'blue', units: 3 };

function own(units: number, more: Partial<OwnLand> = {}): Land {
  return { kind: 'own', owner: 'red', units, ready: units, option: 'train', taken: null, ...more };
}

/** The territories lie in a row, and are named by their place in it. */
function row(...lands: Land[]): Survey {
  const territories = lands.map((_, place) => ({
    id: String(place),
    neighbours: [place - 1, place + 1].filter((next) => next in lands).map(String),
  }));
  return new Survey({ map: { territories }, lands: { red: lands } } as unknown as WarView, 'red');
}

describe('the targets of a territory', () => {
  it.each([
    ['an army may move or attack', own(2), { 0: 'move', 2: 'attack' }],
    ['a lone unit may only move', own(1), { 0: 'move' }],
    ['one that is left behind by newcomers may attack', own(4, { ready: 1 }), { 0: 'move', 2: 'attack' }],
    ['units that have just arrived stay', own(5, { ready: 0 }), {}],
    ['a territory that has taken its option is done', own(5, { taken: 'defend' }), {}],
  ])('%s', (_, land, targets) => {
    expect(Object.fromEntries(row(EMPTY, land, ENEMY).targetsFrom('1'))).toEqual(targets);
  });
});

it('lists the border territories with units to spare, the strongest first', () => {
  const survey = row(EMPTY, own(2), own(9), own(6), ENEMY, own(1), EMPTY, own(7, { taken: 'move' }));
  expect(survey.front).toEqual(['3', '1']);
});
