import { boughsOf, isBough } from './tree';

const game = (id, parent?, version?) => ({ id, origin: parent ? { id: parent, version } : null });
const outline = (shoot) => (isBough(shoot) ? { [shoot.game.id]: shoot.shoots.map(outline) } : shoot.id);

it('hangs saves and branches on their game, in the order of its log', () => {
  const games = [
    game('first'),
    game('late', 'first', 90),
    game('early', 'first', 10),
    game('twig', 'late', 95),
  ];
  const saves = [{ id: 'save', gameId: 'first', version: 10 }];
  expect(boughsOf({ games, saves }).map(outline)).toEqual([
    { first: ['save', { early: [] }, { late: [{ twig: [] }] }] },
  ]);
});

it('makes a root of a game whose parent is out of sight', () => {
  expect(boughsOf({ games: [game('orphan', 'hidden', 5)], saves: [] }).map(outline)).toEqual([
    { orphan: [] },
  ]);
});
