import { figureOf } from './figures';

const SPOTS = {
  SPA: { x: 0, y: 0 },
  'SPA/SC': { x: 0, y: 100 },
  WES: { x: 200, y: 100 },
  MAR: { x: 200, y: -100 },
  TUN: { x: 400, y: 100 },
};
const fleet = { power: 'france', kind: 'fleet', at: 'SPA/SC' };
const figure = (order, scene = {}) =>
  figureOf(
    { power: 'france', ...order },
    { spotOf: (place) => SPOTS[place], tokenWidth: 20, units: [], dislodged: [], orders: [], ...scene },
  );
const stylesOf = ({ strokes }) => strokes.map(({ style }) => style);

it('starts where the unit stood, though a fleet has since come to a coast there', () => {
  const startOf = (at) => figure({ kind: 'move', at, to: 'MAR' }, { units: [fleet] }).at;
  expect([startOf('SPA'), startOf('SPA/SC')]).toEqual([SPOTS.SPA, SPOTS['SPA/SC']]);
});

it('starts a retreat at the dislodged unit, beside its spot', () => {
  const { at } = figure({ kind: 'retreat', at: 'SPA', to: 'WES' }, { dislodged: [fleet] });
  expect(at.x).toBeGreaterThan(0);
  expect(at.y).toBeGreaterThan(80);
  expect(at.y).toBeLessThan(100);
});

it('takes a convoyed army through each sea', () => {
  const { strokes } = figure({ kind: 'move', at: 'SPA', to: 'TUN', via: ['WES'] });
  expect(strokes).toMatchObject([{ style: 'convoyed', curves: [{}, {}] }]);
});

it('sketches a supported move only when that move is not drawn itself', () => {
  const support = { kind: 'support', at: 'MAR', from: 'SPA', to: 'WES' };
  const orders = [{ kind: 'move', at: 'SPA/SC', to: 'WES' }];
  expect(stylesOf(figure(support))).toEqual(['expected', 'support']);
  expect(stylesOf(figure(support, { orders }))).toEqual(['support']);
});
