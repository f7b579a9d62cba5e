import { SOLDIER_SOURCES } from '@annales/arena/editor';
import { fought, soldierThat } from './testing/fights';
import { checkSoldier } from './worker';

const FROM_SCRATCH = `interface Grid { get(row: number, col: number): number }
enum Mood { Calm }
export default class Loner {
  static INITIAL_HEALTH = 10;
  static ARMOR = 20;
  static readonly STRENGTH: number = 30;
  static SKILL = 40;
  constructor(readonly grid: Grid, readonly team: number, public row: number, public col: number) {}
  performMyTurn(): void {
    throw new RangeError('mood ' + Mood.Calm);
  }
}`;

const edited = (from: string, to: string) => FROM_SCRATCH.replace(from, to);

it('reads the name and attributes of a TypeScript class that inherits nothing', async () => {
  const attributes = { health: 10, armour: 20, strength: 30, skill: 40 };
  expect(await checkSoldier(FROM_SCRATCH)).toEqual({ ok: true, name: 'Loner', attributes });
});

it('lets a subclass be given its attributes afterwards', async () => {
  const source = 'class Late extends BasicSoldier {}\nLate.ARMOR = 1; Late.SKILL = 49;\nexport default Late;';
  expect(await checkSoldier(source)).toMatchObject({ attributes: { armour: 1, skill: 49 } });
});

it.each([
  ['syntax', 5, 'Syntax error', edited('= 20', '= ;')],
  ['syntax', 5, 'expected ";".', edited('= 20', '= 20 20')],
  ['syntax', 10, 'redefinition', edited('throw', 'let a; let a; throw')],
  ['missing-member', null, 'default export', edited('export default', '')],
  ['missing-member', 3, 'no static ARMOR', edited('static ARMOR = 20;', '')],
  [
    'missing-member',
    2,
    'ARMOR must be static',
    'export default class extends BasicSoldier {\n  ARMOR = 40;\n}',
  ],
  ['missing-member', 3, 'performMyTurn', edited('performMyTurn', 'performTurn')],
  [
    'missing-member',
    2,
    'has ARMOUR but no ARMOR',
    'export default class extends BasicSoldier {\n  static ARMOUR = 25;\n}',
  ],
  ['missing-member', 9, 'has performMyturn but no performMyTurn', edited('performMyTurn', 'performMyturn')],
  ['attribute-range', 5, 'ARMOR must be a whole number from 1 to 97, but it is 0', edited('= 20', '= 0')],
  ['attribute-range', 7, 'it is 98', edited('= 40', '= 98')],
  ['attribute-range', 6, 'it is 29.5', edited('= 30', '= 29.5')],
  ['attribute-range', 5, 'of type string', edited('= 20', '= "20"')],
  ['attribute-sum', 4, '10 + 20 + 30 + 41 is 101', edited('= 40', '= 41')],
  ['load-failed', 5, 'TWENTY', edited('= 20', '= TWENTY')],
  [
    'load-failed',
    1,
    'cannot import "node:fs"',
    soldierThat('fs.rmSync()', 'import fs from "node:fs";').source,
  ],
  ['load-failed', 1, 'endless loop', soldierThat('', 'for (;;) Math.abs(1);').source],
  ['too-large', null, '128 KB', `${FROM_SCRATCH}//${'é'.repeat(64 * 1024)}`],
])('refuses a file for %s at line %p: %s', async (rule, line, cause, source) => {
  const faults = [{ rule, line, message: expect.stringContaining(cause) }];
  expect(await checkSoldier(source)).toEqual({ ok: false, faults });
});

it.each(['\n', '\r\n', '\r'])(
  'reports an error at its true line, after a mark and with %j endings',
  async (ending) => {
    const { remarks } = await fought({ source: `\uFEFF${FROM_SCRATCH.replaceAll('\n', ending)}` });
    expect(remarks[0]).toMatchObject({
      round: 1,
      team: 'red',
      kind: 'error',
      text: 'RangeError: mood 0',
      line: 10,
    });
  },
);

it('refuses a battle for a faulty soldier, and names its team', async () => {
  await expect(fought({ source: '' })).rejects.toThrow('The red soldier: The file must have a class');
});

it('has a template that fights without a violation', async () => {
  const { result } = await fought({ source: SOLDIER_SOURCES.template });
  expect(result).toMatchObject({ reason: 'wiped-out', violations: [] });
});
