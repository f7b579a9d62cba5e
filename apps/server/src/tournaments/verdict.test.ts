import { judge } from './verdict';

/** Its state is the answers. */
const rules = {
  outcome: ({ winners }) => winners && { winners },
  inPlay: ({ out = [] }) => ['red', 'green', 'blue', 'stand-in'].filter((side) => !out.includes(side)),
  figures: ({ land = {}, gold = {} }) =>
    ['red', 'green', 'blue'].map((side) => ({
      side,
      figures: { land: land[side] ?? 0, gold: gold[side] ?? 0 },
    })),
};

/** Red, green and blue are seeds 1, 2 and 3. */
function verdictOn(state, { resigned = [], cutShort = undefined } = {}) {
  const contenders = ['red', 'green', 'blue'].map((side, index) => ({
    seed: index + 1,
    side: resigned.includes(side) ? undefined : side,
  }));
  const judged = judge({ rules, state, contenders, cutShort } as never);
  return judged && [judged.winner, judged.verdict];
}

const LIMIT = { cutShort: 'turn-limit' };

it.each([
  ['two are still in play', { out: ['red'] }, {}, undefined],
  ['one wins, with less land', { winners: ['blue'], land: { red: 9 } }, {}, [3, 'victory']],
  ['two share a draw', { winners: ['green', 'blue'], land: { red: 9, blue: 2 } }, {}, [3, 'best-placed']],
  ['a stand-in wins', { winners: ['stand-in'], land: { green: 1 } }, {}, [2, 'best-placed']],
  ['a resigned seat wins', { winners: ['red'], land: { red: 9 } }, { resigned: ['red'] }, [2, 'best-placed']],
  ['the others are out', { out: ['red'], land: { red: 9 } }, { resigned: ['green'] }, [3, 'last-standing']],
  ['all have resigned', {}, { resigned: ['red', 'green', 'blue'] }, [1, 'last-standing']],
  ['time is up', { land: { green: 2, blue: 1 }, gold: { blue: 50 } }, LIMIT, [2, 'turn-limit']],
  ['land is level', { land: { green: 2, blue: 2 }, gold: { blue: 50 } }, LIMIT, [3, 'turn-limit']],
  ['all is level', { out: ['red'] }, LIMIT, [2, 'turn-limit']],
  ['nothing can be read', undefined, { cutShort: 'adjourned', resigned: ['red'] }, [2, 'adjourned']],
])('when %s', (_case, state, circumstances, expected) => {
  expect(verdictOn(state, circumstances)).toEqual(expected);
});
