import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { annales, expectComplaint, scratchFolder } from './annales';

const folder = scratchFolder();
const DUEL = ['selfplay', 'rome', '--players', 'random,random'];

describe('annales selfplay', () => {
  it('plays to a victory, and gives the same games for the same seed', () => {
    const play = (seed) =>
      annales(...DUEL, '--games', '2', '--set', 'goal=TREASURY', '--seed', seed, '--json').json();
    const { games } = play('7');
    expect(games.map(({ seats }) => seats.filter(({ won }) => won).length)).toEqual([1, 1]);
    expect(games[0].seats).toEqual(
      Array(2).fill({ side: expect.any(String), player: 'random', won: expect.any(Boolean) }),
    );
    expect(games[0]).not.toEqual(games[1]);
    expect(play('7').games).toEqual(games);
    expect(play(games[1].seed).games[0]).toEqual(games[1]);
  });

  it('stops at the last turn allowed, and writes each log with the options that were set', () => {
    const out = join(folder.path, 'logs');
    const goal = { goal: 'AND', subgoals: [{ goal: 'CONQUEST' }, { goal: 'WEALTH' }] };
    const settings = ['--set', 'start=dealt', '--set', `goal=${JSON.stringify(goal)}`];
    const { games } = annales(
      ...DUEL,
      ...settings,
      '--max-turns',
      '3',
      '--seed',
      '../up',
      '--out',
      out,
      '--json',
    ).json();
    expect(games).toMatchObject([{ turns: 3, seats: [{ won: false }, { won: false }] }]);

    expect(readdirSync(out)).toEqual(['rome-..%2Fup.jsonl']);
    const [header, ...events] = readFileSync(join(out, 'rome-..%2Fup.jsonl'), 'utf8')
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(header).toEqual({
      format: 'annales-log',
      formatVersion: 1,
      game: 'rome',
      options: { start: 'dealt', resolver: 'basic', goal },
      lastVersion: games[0].events,
      lastHash: events.at(-1).hash,
    });
    expect(events.map(({ version }) => version)).toEqual(events.map((_event, index) => index + 1));
  });

  it.each([
    [['selfplay', 'chess', '--players', 'random'], 'no game "chess"'],
    [['selfplay', 'rome'], '--players'],
    [['selfplay', 'rome', '--players', 'random,genius'], 'no computer player "genius"'],
    [['selfplay', 'rome', '--players', Array(17).fill('random').join()], 'from 1 to 16 seats'],
    [[...DUEL, '--games', '0'], 'whole number from 1'],
    [[...DUEL, '--set', 'start'], 'OPTION=VALUE'],
    [[...DUEL, '--set', 'begin=dealt'], 'no option "begin"'],
    [[...DUEL, '--out', folder.write('a file', '')], 'a file is already there'],
    [['selfplya'], 'Did you mean selfplay?'],
  ])('refuses %j in one line', (args, cause) => {
    expectComplaint(args, cause);
  });
});
