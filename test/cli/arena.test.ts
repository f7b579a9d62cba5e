import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { annales, expectComplaint, ROOT, scratchFolder } from './annales';

const folder = scratchFolder();
const EXAMPLE = join(ROOT, 'examples/soldier.js');
const SOURCE = readFileSync(EXAMPLE, 'utf8');
const SMALL = ['--rows', '5', '--cols', '8', '--soldiers', '4', '--obstacles', '3', '--seed', '7'];

const withTurn = (turn: string) => SOURCE.replace('performMyTurn() {', `$& ${turn}`);

it('fights the same battles from the same seed, however an editor saved the file', () => {
  const windows = folder.write(
    'windows.ts',
    Buffer.from(`\uFEFF${SOURCE.replaceAll('\n', '\r\n')}`, 'utf16le'),
  );
  const [clean, saved] = [EXAMPLE, windows].map((file) =>
    annales('arena', '--red', file, '--blue', 'Easy', ...SMALL, '--battles', '3', '--json').json(),
  );
  expect(clean).toMatchObject({ battles: 3, violations: [] });
  expect(clean.redWins + clean.blueWins + clean.draws).toBe(3);
  expect(saved).toEqual(clean);
});

it('counts a forfeit among the violations, and still succeeds', () => {
  const looper = folder.write('looper.js', withTurn('while (true);'));
  const { status, json } = annales('arena', '--red', 'smart', '--blue', looper, ...SMALL, '--json');
  expect(status).toBe(0);
  expect(json()).toMatchObject({
    redWins: 1,
    violations: [{ team: 'blue', rule: 'endless-loop', count: 1 }],
  });
});

it('reports a win rate with its margin, errors at their line, and what soldiers say', () => {
  const clumsy = folder.write(
    'clumsy.js',
    withTurn('console.log("oh \\x1b[2J"); throw new Error("dropped it");'),
  );
  const { stdout, stderr } = annales(
    'arena',
    '--red',
    'medium',
    '--blue',
    clumsy,
    ...SMALL,
    '--battles',
    '2',
    '--console',
  );
  expect(stdout).toContain('Red (medium) wins: 2 (100.0%, margin 32.9%: 34.2% to 100.0%');
  expect(stdout).toContain('Blue, exception ×');
  expect(stdout).toContain('clumsy.js, line 10: Error: dropped it');
  expect(stderr).toMatch(/Round 1, blue soldier \d: oh {2}\[2J/);
});

it.each([
  [
    ['--red', 'hard'],
    ['"hard"', 'easy, medium, smart'],
  ],
  [
    ['--red', folder.write('sum.js', SOURCE.replace('SKILL = 25', 'SKILL = 26'))],
    ['sum.js: line 4', 'sum to 100'],
  ],
  [
    ['--red', folder.write('huge.js', ' '.repeat(300_000))],
    ['huge.js', '128 KB'],
  ],
  [['--red', 'easy', '--soldiers', '500'], ['do not fit']],
])('refuses bad input in one line (%#)', (flags, parts) => {
  expectComplaint(['arena', '--blue', 'easy', ...flags], ...parts);
});
