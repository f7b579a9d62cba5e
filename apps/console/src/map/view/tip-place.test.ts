import { placeTip } from './tip-place';

const CARD = { width: 200, height: 160 };
const DESKTOP = { width: 1000, height: 800 };
const NARROW = { width: 300, height: 400 };

describe('a tip', () => {
  it.each([
    ['above its token', { x: 500, y: 400 }, { x: 500, y: 500 }, DESKTOP, { x: 400, y: 218 }],
    [
      'below, when the march comes from above',
      { x: 500, y: 400 },
      { x: 500, y: 300 },
      DESKTOP,
      { x: 400, y: 450 },
    ],
    [
      'beside, when above is off the screen and below would hide the march',
      { x: 500, y: 100 },
      { x: 520, y: 200 },
      DESKTOP,
      { x: 550, y: 20 },
    ],
    [
      'on the other side, at the edge of the screen',
      { x: 950, y: 100 },
      { x: 950, y: 200 },
      DESKTOP,
      { x: 700, y: 20 },
    ],
    [
      'below all the same, when beside would hide its token',
      { x: 150, y: 100 },
      { x: 150, y: 200 },
      NARROW,
      { x: 50, y: 150 },
    ],
  ])('stands %s', (_, token, other, screen, corner) => {
    expect(placeTip(CARD, token, other, screen)).toEqual(corner);
  });
});
