import { frame, nudge, onScreen, showsAll, showsMostOf } from './framing';

const PLATE = { width: 2000, height: 1000 };
const PHONE = { width: 400, height: 600 };
const points = (...xs) => xs.map((x) => ({ x, y: 500 }));

it('centres a few points', () => {
  expect(onScreen({ x: 950, y: 500 }, frame(points(900, 1000), PHONE, PLATE))).toEqual({ x: 200, y: 300 });
});

it('stays close enough to read on scattered points, and centres the one in their midst', () => {
  const view = frame(points(100, 300, 1900), PHONE, PLATE);
  expect(view.k).toBe(0.9);
  expect(onScreen({ x: 300, y: 500 }, view).x).toBe(200);
});

it('covers a screen that is larger than the plate', () => {
  expect(frame([], { width: 3000, height: 2000 }, PLATE)).toEqual({ k: 2, x: -500, y: 0 });
});

it('pans no further than it must to clear the edge', () => {
  const view = { k: 1, x: 0, y: 0 };
  expect(showsAll(points(100, 390), view, PHONE)).toBe(false);
  const nudged = nudge({ x: 390, y: 500 }, view, PHONE);
  expect(nudged).toEqual({ k: 1, x: -46, y: 0 });
  expect(showsAll(points(150, 390), nudged, PHONE)).toBe(true);
});

it('lifts a token clear of the tools at the foot', () => {
  expect(nudge({ x: 200, y: 544 }, { k: 1, x: 0, y: 0 }, PHONE)).toEqual({ k: 1, x: 0, y: -40 });
});

it.each([
  ['whole', { k: 1, x: 0, y: 0 }, true],
  ['with a tenth off the foot', { k: 1, x: 0, y: 410 }, true],
  ['as a sliver at the foot', { k: 1, x: 0, y: 490 }, false],
  ['half off the side', { k: 1, x: -200, y: 0 }, false],
  ['wider than the screen, and filling it', { k: 3, x: -400, y: 0 }, true],
])('judges whether a box that shows %s can be read', (_, view, readable) => {
  expect(showsMostOf({ left: 100, top: 100, width: 200, height: 100 }, view, PHONE)).toBe(readable);
});
