import { byTeam, type Fighter } from '@annales/arena';
import { pass } from '@annales/engine';
import { playBout } from './bout';

const ENTRY = { source: 'entry' };
const HOLDER = { source: 'holder' };
const THRIFTY = { steps: 1000, ms: 1, isTooSlow: false };

/** Twenty battles, each of which is drawn unless a side is too slow. */
async function scoreOf(rival: Fighter, entrySpends: object, rivalSpends: object) {
  const play = ({ fighters }) => {
    const spent = byTeam((team) => ({
      ...THRIFTY,
      ...(fighters[team] === ENTRY ? entrySpends : rivalSpends),
    }));
    const winner = (spent.red.isTooSlow && 'blue') || (spent.blue.isTooSlow && 'red') || null;
    const steps = byTeam((team) => spent[team].steps);
    const result = { winner, reason: winner ? 'too-slow' : 'stalemate', steps, turns: byTeam(() => 1) };
    return Promise.resolve(pass({ result, thinkingMs: byTeam((team) => spent[team].ms) }));
  };
  const { value } = await playBout({ entry: ENTRY, rival, seed: 'cup', battles: 20 }, play);
  return { fought: value.results.length, wins: value.wins, losses: value.losses };
}

it.each([
  ['spends just its allowance', { steps: 100e6, ms: 30_000 }, 20, 0],
  ['passes 2,000 million steps in its third battle', { steps: 900e6 }, 3, 17],
  ['passes ten minutes in its sixth', { ms: 110_000 }, 6, 14],
  ['forfeits its first as too slow', { isTooSlow: true }, 1, 20],
])('scores the bout of an entry that %s', async (_, spends, fought, losses) => {
  expect(await scoreOf('smart', spends, {})).toEqual({ fought, wins: 0, losses });
});

it.each([
  ['a slow holder concede', HOLDER, {}, { fought: 3, wins: 17, losses: 0 }],
  ['the challenger concede if both are slow', HOLDER, { steps: 900e6 }, { fought: 3, wins: 0, losses: 17 }],
  ['Smart fight on, whatever it spends', 'smart', {}, { fought: 20, wins: 0, losses: 0 }],
] as const)('has %s', async (_, rival, entrySpends, score) => {
  expect(await scoreOf(rival, entrySpends, { steps: 900e6 })).toEqual(score);
});
