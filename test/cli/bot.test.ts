import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { eventually } from '../support/eventually';
import { useServer } from '../support/test-server';
import { ROOT, scratchFolder } from './annales';

const server = useServer();
const project = scratchFolder();
const BOT = join(ROOT, 'examples/bot.mjs');

beforeAll(() => {
  mkdirSync(join(project.path, 'node_modules'));
  symlinkSync(ROOT, join(project.path, 'node_modules/annales'), 'junction');
  cpSync(BOT, join(project.path, 'bot.mjs'));
});

it('is the bot that the manual shows', () => {
  expect(readFileSync(join(ROOT, 'docs/bots.md'), 'utf8')).toContain(readFileSync(BOT, 'utf8'));
});

it('joins by a link from another project, plays through a restart, and stops with the game', async () => {
  const seats = [
    { side: 'romans', player: 'me' },
    { side: 'gauls', player: 'open' },
  ];
  const { id, invitationLink } = await server.host.create(seats, { goal: 'TREASURY' });
  const bot = spawn(process.execPath, ['bot.mjs', server.url + invitationLink], { cwd: project.path });
  let output = '';
  for (const stream of [bot.stdout, bot.stderr]) stream.on('data', (text) => (output += text));
  const ended = once(bot, 'close');
  const myTurn = (turn) =>
    eventually(async () => {
      if (bot.exitCode) throw new Error(output);
      return (await server.host.game(id)).phase === `turn-${turn}-romans`;
    });

  try {
    await myTurn(1);
    await server.host.command(id).expect(200);
    await myTurn(2);
    await server.restart();
    await server.host.command(id).expect(200);
    await myTurn(3);
    const recruits = (await server.host.events(id)).filter(({ type }) => type === 'TrainingStarted');
    expect(recruits.length).toBeGreaterThan(0);
    expect((await server.host.read(`/api/games/${id}/chat/all`)).messages).toMatchObject([{ side: 'gauls' }]);

    while (!(await server.host.game(id)).outcome) {
      const { waitingOn } = await server.host.game(id);
      if (waitingOn.includes('romans')) await server.host.command(id).expect(200);
    }
    expect(await ended).toEqual([0, null]);
    expect(output).toContain('winners');
  } finally {
    bot.kill();
  }
});

it('has types that a strict project can check its script against', () => {
  project.write(
    'typed.mts',
    `import { Client, type Turn } from 'annales/client';
     const turn: Turn<{ gold: number }> | void = (await new Client('', '').turns<{ gold: number }>('').next()).value;
     // @ts-expect-error A side is a string.
     export const side: number | undefined = turn?.side;`,
  );
  const tsc = [
    require.resolve('typescript/bin/tsc'),
    '--strict',
    '--noEmit',
    '--module',
    'nodenext',
    'typed.mts',
  ];
  expect(spawnSync(process.execPath, tsc, { cwd: project.path, encoding: 'utf8' }).stdout).toBe('');
});
