import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { annales, expectComplaint, scratchFolder } from './annales';

const folder = scratchFolder();
const LOG = join(folder.path, 'rome-1.jsonl');
let lines;

beforeAll(() => {
  annales(
    'selfplay',
    'rome',
    '--players',
    'random,random',
    '--max-turns',
    '5',
    '--seed',
    '1',
    '--out',
    folder.path,
  );
  lines = readFileSync(LOG, 'utf8').trimEnd().split('\n');
});

describe('annales verify', () => {
  it('proves a self-played log, however it was saved', () => {
    const resaved = folder.write('resaved.jsonl', Buffer.from(`\ufeff${lines.join('\r\n\r\n')}`, 'utf16le'));
    for (const path of [LOG, resaved]) {
      const { status, json } = annales('verify', path, '--json');
      expect([status, json()]).toEqual([0, { ok: true, version: lines.length - 1, checked: 'dice' }]);
    }
  });

  it('exits with 1 on an edited or cut log, and gives the line', () => {
    const edited = folder.write(
      'edited.jsonl',
      lines.with(2, lines[2].replace('"turn":1', '"turn":2')).join('\n'),
    );
    const { status, json } = annales('verify', edited, '--json');
    expect([status, json()]).toEqual([1, { ok: false, line: 3, reason: expect.stringContaining('hash') }]);

    const cut = annales('verify', folder.write('cut.jsonl', lines.slice(0, 9).join('\n')));
    expect([cut.status, cut.stdout]).toEqual([
      1,
      expect.stringContaining('cut.jsonl, line 9: The file is cut short'),
    ]);
  });

  it('exits with 2 on what is not a log that it can read', () => {
    expectComplaint(['verify', folder.write('empty.jsonl', '')], 'empty.jsonl, line 1', 'empty');
    expectComplaint(
      ['verify', folder.write('newer.jsonl', lines[0].replace('"formatVersion":1', '"formatVersion":2'))],
      'newer version',
    );
    expectComplaint(['verify', 'nowhere.jsonl'], 'no such file');
  });
});

describe('annales replay', () => {
  it('prints the game at its last version, or at any other', () => {
    expect(annales('replay', LOG, '--json').json()).toMatchObject({
      version: lines.length - 1,
      view: { turn: 6 },
    });
    expect(annales('replay', LOG, '--at', '1', '--json').json()).toMatchObject({
      version: 1,
      view: { turn: 1, battlesFought: 0 },
    });
    expect(annales('replay', LOG, '--at', '1').stdout).toMatch(
      /turn 1, waiting on \w+\.[^]*land.*gold.*soldiers/,
    );
  });

  it('refuses a version past the end, and a damaged log', () => {
    expectComplaint(['replay', LOG, '--at', '999999'], `the log ends at ${lines.length - 1}`);
    expectComplaint(
      ['replay', folder.write('gap.jsonl', lines.toSpliced(4, 1).join('\n'))],
      'gap.jsonl, line 5',
    );
  });
});
