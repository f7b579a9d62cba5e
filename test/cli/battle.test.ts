import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { annales, expectComplaint, ROOT, scratchFolder } from './annales';

const folder = scratchFolder();
const EXAMPLE = join(ROOT, 'examples/pikes-against-legions.json');
const TEXT = readFileSync(EXAMPLE, 'utf8');
const odds = (path, runs = '500') => annales('battle', path, '--runs', runs, '--seed', '1', '--json').json();

describe('annales battle', () => {
  it('counts every run as a win, a draw or a loss', () => {
    const { runs, attackerWins, draws, defenderWins } = odds(EXAMPLE, '2,000');
    expect([runs, attackerWins + draws + defenderWins]).toEqual([2000, 2000]);
  });

  it('prints one run as text: the very battle that its JSON sums up', () => {
    const { stdout } = annales('battle', EXAMPLE, '--seed', '1');
    const once = odds(EXAMPLE, '1');
    expect(stdout.match(/^ {2}Engagement \d+/gm)).toHaveLength(once.meanEngagements);
    expect(stdout).toContain(`Attacker's losses: ${once.meanAttackerLosses} of 520`);
    expect(stdout).toMatch(/break chance [\d.]+% = 100 − [\d.]+ × 10 \+ [\d.]+; rolled [\d.]+; (held|broke)/);
  });

  it('prints every duel of a Veterans battle, with its three ranges and its roll', () => {
    const squads = join(ROOT, 'examples/many-against-two.json');
    const { stdout } = annales('battle', squads, '--seed', '1');
    expect(stdout.match(/both are hit \([\d.]+%\); rolled [\d.]+/g)).toHaveLength(
      odds(squads, '1').meanEngagements,
    );
    // A private with Attack 2 against a captain with Defence 4.
    expect(stdout).toContain(
      'total 12 = 2 + 8 + 2; 0 to 2: the striker wins (16.67%); 2 to 10: the target wins',
    );
  });

  it.each([
    ['a byte-order mark and CRLF', `\ufeff${TEXT.replaceAll('\n', '\r\n')}`],
    ['UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
    ['capitals', TEXT.replace('pikemen', 'PIKEMEN').replace('phalanx', 'Phalanx').replace('basic', 'Basic')],
  ])('reads a scenario with %s the same', (name, content) => {
    expect(odds(folder.write(`${name}.json`, content))).toEqual(odds(EXAMPLE));
  });

  it.each(
    [
      [
        'typo.json',
        TEXT.replace('velites', 'velties'),
        'defender.units[1].type: there is no unit type "velties"; the nearest is "velites"',
      ],
      ['cut.json', TEXT.slice(0, 30), 'line 3'],
      ['empty.json', '', 'the file is empty'],
      ['huge.json', Buffer.alloc(16 * 1024 * 1024 + 1, ' '), 'limit of 16 MB'],
    ].map(([name, content, cause]) => [name, folder.write(name, content), cause]),
  )('refuses %s, naming the file and the cause', (_name, path, cause) => {
    expectComplaint(['battle', path], path, cause);
  });

  it('refuses a missing file, a folder, and too many runs', () => {
    expectComplaint(['battle', 'nowhere.json'], 'nowhere.json: there is no such file');
    expectComplaint(['battle', folder.path], 'a folder, not a file');
    expectComplaint(['battle', EXAMPLE, '--runs', '1000001'], '1,000,000');
  });
});
