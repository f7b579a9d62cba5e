import { logOf, selfplay } from '@annales/engine';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { adjudicateCases, mapFileOf, mapText, readMap, SavedGameWriter } from '.';
import { fuzz } from '../../../engine/src/testing/fuzz';
import { mutatedJson } from '../../../engine/src/testing/mutations';
import { Reasons } from '../adjudication/reasons';
import { STANDARD_BOARD } from '../board/standard';
import { diplomacy } from '../diplomacy';
import { boardFrom } from './map/board-from';
import { savedGames } from './read-saved-game';

const CASES = [
  {
    id: 'convoy',
    phase: 'F1901M',
    units: { ENGLAND: ['A LON', 'F ENG', 'F MAO'], FRANCE: ['A BRE', 'F SPA/NC'] },
    centers: { ENGLAND: ['LON', 'EDI', 'LVP'], FRANCE: ['BRE'] },
    steps: [
      { phase: 'F1901M', orders: { ENGLAND: ['A LON - BRE', 'ENG C LON - BRE', 'MAO S LON - BRE'] } },
      { phase: 'F1901R', orders: { FRANCE: ['A BRE R GAS'] } },
      { phase: 'W1901A', orders: { ENGLAND: ['F EDI B'], FRANCE: ['A GAS D'] } },
    ],
  },
  {
    id: 2,
    phase: 'S1901R',
    units: { FRANCE: ['A BUR'] },
    retreats: { GERMANY: { 'A BUR': ['GAS', 'RUH'] } },
    steps: [{ phase: 'S1901R', orders: { GERMANY: ['Bur - Ruh'] } }],
  },
];

it('gives a reason for every order of any cases that it accepts', () =>
  fuzz(mutatedJson({ cases: CASES }), 120, (json) => {
    const read = adjudicateCases(STANDARD_BOARD, json);
    for (const { results } of read.value?.flatMap(({ steps }) => steps) ?? []) {
      const reasons = new Reasons(STANDARD_BOARD, results);
      for (const result of results) expect(reasons.outcome(result)).toMatch(/\.$/);
    }
    return read;
  }));

it('makes a log of a saved game, or says why it cannot', () => {
  const writer = new SavedGameWriter('id');
  const request = { players: Array(7).fill('random'), options: {}, seed: 'saved', maxTurns: 1 };
  for (const { entries } of selfplay(diplomacy, request).value.steps)
    for (const entry of entries) writer.add(entry);
  const phases = writer.finish().phases.map(({ name, state: { units, centers, retreats }, orders }) => ({
    name,
    state: { units, centers, retreats },
    orders,
  }));
  return fuzz(mutatedJson({ map: 'standard', phases }), 50, (json) => {
    const read = savedGames.read(json);
    return read.ok ? logOf(diplomacy, read.value) : read;
  });
});

it('prints any map that it accepts as one that it accepts, and plays a year on it', () => {
  const example = JSON.parse(readFileSync(join(__dirname, '../../../../examples/narrow-sea.json'), 'utf8'));
  return fuzz(mutatedJson(example), 50, (json) => {
    const read = readMap(json);
    if (!read.ok) return read;
    expect(readMap(JSON.parse(mapText(mapFileOf(boardFrom(read.value))))).faults).toBeUndefined();
    const request = { players: ['random', 'random'], options: { map: read.value }, seed: 'map', maxTurns: 1 };
    expect([...selfplay(diplomacy, request).value.steps].length).toBeGreaterThan(1);
    return read;
  });
});
