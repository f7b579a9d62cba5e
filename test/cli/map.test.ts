import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { FLAWS, NARROW_SEA, spoiltBy } from '../support/own-map';
import { annales, expectComplaint, scratchFolder } from './annales';

const folder = scratchFolder();

it('plays on a map file, and writes a log that verifies by itself', () => {
  const out = join(folder.path, 'logs');
  const flags = ['--players', 'random,random,random', '--max-turns', '2', '--out', out, '--json'];
  const [{ seats }] = annales('selfplay', 'diplomacy', '--set', `map=${NARROW_SEA}`, ...flags).json().games;
  expect(seats.map(({ side }) => side).sort()).toEqual(['denmark', 'england', 'normandy']);
  expect(annales('verify', join(out, readdirSync(out)[0])).status).toBe(0);
});

it('lists every fault of a map file', () => {
  const file = folder.write('spoilt.json', JSON.stringify(spoiltBy(FLAWS)));
  expectComplaint(['map', file], file, ...FLAWS.map(({ fault }) => fault));
});
