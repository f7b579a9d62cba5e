import { logOf, selfplay } from '@annales/engine';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { diplomacy } from '../diplomacy';
import { describeWithReference } from '../testing/reference';
import { savedGames } from './read-saved-game';
import { SavedGameWriter } from './write-saved-game';

function exported(events) {
  const writer = new SavedGameWriter('id');
  for (const event of events) writer.add(event);
  return writer.finish();
}

function throughALog(file) {
  const transcript = savedGames.read(file);
  const log = transcript.ok ? logOf(diplomacy, transcript.value) : transcript;
  if (!log.ok) return log.detail;
  return exported(
    log.value
      .trimEnd()
      .split('\n')
      .slice(1)
      .map((line) => JSON.parse(line)),
  );
}

const request = { players: Array(7).fill('random'), options: {}, seed: 'saved', maxTurns: 12 };
const SAVED = exported([...selfplay(diplomacy, request).value.steps].flatMap((step) => step.entries));
const boardsOf = ({ phases }) => phases.map(({ name, state }) => [name, state]);

it('reads what it writes, from the opening or from any later phase', () => {
  expect(boardsOf(throughALog(SAVED))).toEqual(boardsOf(SAVED));
  const late = { ...SAVED, phases: SAVED.phases.slice(10) };
  expect(boardsOf(throughALog(late))).toEqual(boardsOf(late));
});

it('reads names of fields in any case', () => {
  const early = { ...SAVED, phases: SAVED.phases.slice(0, 3) };
  const shouted = JSON.parse(JSON.stringify(early).replaceAll(/"\w+":/g, (name) => name.toUpperCase()));
  expect(savedGames.recognises(shouted)).toBe(true);
  expect(savedGames.read(shouted)).toEqual({ ok: true, value: savedGames.read(early).value });
});

it.each([
  [(file) => (file.phases[0].orders = { FRANCE: ['A PAR - BRU'] }), 'could not be read. "A PAR - BRU"'],
  [(file) => (file.map = 'modern'), 'Only the standard map'],
  [(file) => (file.phases = []), 'phases'],
  [(file) => delete file.phases[2].state.units, 'phases[2].state.units'],
  [
    (file) => file.phases[1].state.units.FRANCE.pop(),
    'S1901M: Its orders do not lead to the board of F1901M: France has',
  ],
  [(file) => (file.phases[1].name = 'F1950M'), 'The phase that comes here is F1901M'],
  [(file) => (file.phases[0].orders.PRUSSIA = ['A BER H']), 'no power "PRUSSIA"'],
])('refuses a file that is wrong, and says where (%#)', (spoil, why) => {
  const file = structuredClone(SAVED);
  spoil(file);
  expect(throughALog(file)).toContain(why);
});

describeWithReference('a saved game from a research data set', (folder) => {
  it('imports, and exports with the same boards and fields', () => {
    const file = JSON.parse(readFileSync(join(folder, 'saved-game-example.json'), 'utf8'));
    const sorted = (lists) => Object.entries(lists).map(([power, list]) => [power, list.toSorted()]);
    const essence = ({ name, state }) => [
      name,
      sorted(state.units),
      sorted(state.centers),
      Object.values(state.builds).map(({ count }) => count),
    ];
    const again = throughALog(file);
    expect(again.phases.map(essence)).toEqual(file.phases.map(essence));
    expect([Object.keys(again), Object.keys(again.phases[0])]).toEqual([
      Object.keys(file),
      Object.keys(file.phases[0]),
    ]);
  });
});
