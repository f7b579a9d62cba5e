import fc from 'fast-check';
import { Tally } from './tally';

const finished = (endings: Record<string, string>, game = 'chess') => ({
  type: 'GameFinished',
  data: {
    game,
    gameId: 'a game',
    endedAt: 'some time',
    players: Object.entries(endings).map(([playerId, ending]) => ({ playerId, side: playerId, ending })),
  },
});
const retired = (playerId) => ({ type: 'PlayerRetired', data: { playerId } });
const numbered = (events) => events.map((event, place) => ({ ...event, version: place + 1 }));
const resultsOf = (endings) =>
  new Tally().fold(numbered([finished(endings)])).map(({ result, change }) => `${result} ${change}`);

// Each of four newcomers is expected to take a quarter: 32 × (1 − 1/4) = 24, 32 × (1/2 − 1/4) = 8, 32 × −1/4 = −8.
it.each([
  [
    'a leaver as a loser',
    ['winner', 'loser', 'leaver', 'loser'],
    ['won 24', 'lost -8', 'left -8', 'lost -8'],
  ],
  ['winners as drawing', ['winner', 'winner', 'leaver', 'loser'], ['drew 8', 'drew 8', 'left -8', 'lost -8']],
  [
    "a stand-in's win as a draw for those who stayed",
    ['leaver', 'loser', 'leaver', 'loser'],
    ['left -8', 'drew 8', 'left -8', 'drew 8'],
  ],
  [
    'the only one who stayed as the winner',
    ['leaver', 'leaver', 'leaver', 'loser'],
    ['left -8', 'left -8', 'left -8', 'won 24'],
  ],
  ['nothing when all have left', Array(4).fill('leaver'), Array(4).fill('left 0')],
])('counts %s', (_name, [a, b, c, d], results) => {
  expect(resultsOf({ a, b, c, d })).toEqual(results);
});

it('gives a win rate from the fifth game on, and keeps each kind of game apart', () => {
  const tally = new Tally();
  const [win, draw] = [finished({ a: 'winner', b: 'loser' }), finished({ a: 'winner', b: 'winner' })];
  tally.fold(numbered([win, win, win, draw, finished({ a: 'loser', b: 'winner' }, 'go')]));
  expect(tally.standings.slice(0, 2)).toMatchObject([
    { game: 'chess', games: 4, wins: 3, draws: 1, winRate: null },
    { game: 'go', games: 1, wins: 0, rating: 1484 },
  ]);
  tally.fold(numbered([draw]));
  expect(tally.standings[0]).toMatchObject({ games: 5, winRate: 600 });
});

it('keeps a retired player unlisted, even in a game that ends later', () => {
  const tally = new Tally();
  const endings = { a: 'leaver', b: 'winner' };
  tally.fold(numbered([finished(endings), retired('a'), finished(endings, 'go')]));
  expect(tally.standings.map(({ playerId, listed }) => `${playerId} ${listed}`)).toEqual([
    'a false',
    'a false',
    'b true',
    'b true',
  ]);
});

it('keeps the mean at 1500, and comes to the same whether it folds all at once or resumes', () => {
  const player = fc.constantFrom(...'abcdefgh');
  const game = fc.dictionary(player, fc.constantFrom('winner', 'loser', 'leaver'), { minKeys: 2 });
  const events = fc.array(fc.oneof({ weight: 9, arbitrary: game.map(finished) }, player.map(retired)), {
    maxLength: 40,
  });
  const property = fc.property(events.map(numbered), fc.nat(40), (log, cut) => {
    const [whole, first] = [new Tally(), new Tally()];
    const early = first.fold(log.slice(0, cut));
    const resumed = new Tally(first.standings, first.retirees);
    expect([...early, ...resumed.fold(log.slice(cut))]).toEqual(whole.fold(log));
    expect(resumed.standings).toEqual(whole.standings);
    expect(whole.standings.reduce((sum, { rating }) => sum + rating - 1500, 0)).toBe(0);
  });
  fc.assert(property, { seed: 2 });
});
