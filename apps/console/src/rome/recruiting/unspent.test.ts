import { provincesOf } from '@annales/rome';
import { opening } from '../testing/opening';
import { unspentOf } from './unspent';

const start = opening('romans');
const holding = (gold: number, goal: 'CONQUEST' | 'TREASURY' = 'CONQUEST') => ({
  ...start,
  goal: { goal },
  factions: { ...start.factions, romans: { ...start.factions.romans, gold } },
});

it('counts two slots for each province that is training nothing', () => {
  const freeSlots = 2 * provincesOf(start, 'romans').length;
  expect(unspentOf(holding(50_000), 'romans')).toMatchObject({ gold: 50_000, freeSlots });
});

it('lets small change, and a hoard that can win, pass without a warning', () => {
  expect(unspentOf(holding(1), 'romans')).toBeUndefined();
  expect(unspentOf(holding(50_000, 'TREASURY'), 'romans')).toBeUndefined();
  expect(unspentOf({ ...holding(50_000, 'TREASURY'), playingOn: true }, 'romans')).toBeDefined();
});
