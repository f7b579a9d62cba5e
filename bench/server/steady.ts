import type { AdminApi, GameDetail } from '@annales/client';
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Cluster } from '../../tools/postgres/cluster';
import type { Comparison } from '../benchmark';
import { percentile } from '../median';
import { adminAt, endOfRound, patiently } from './admin';
import { campaigns, congresses, END_TURN, worldWars } from './scripts';
import { ServerProcess } from './server-process';
import { Sitting } from './sitting';
import { layTables } from './tables';

const GAMES = { rome: 900, diplomacy: 100, againstComputers: 10 };
const SECONDS = { warming: 10, quiet: 20, busy: 20 };
const CHAT_EVERY_SECONDS = 2;
const ODDS_A_SECOND = 20;
const SCRIPTS = 20;

interface Crowd {
  readonly sittings: readonly Sitting[];
  readonly againstComputers: readonly Sitting[];
  readonly admin: AdminApi;
}

/** Half of the games play first, which shows how a slow machine fares short of its limit, and warms the server up. */
export function steady(cluster: Cluster): Promise<Comparison[]> {
  return cluster.withDatabase(async (url) => {
    const length = 2 * (SECONDS.warming + SECONDS.quiet + SECONDS.busy);
    const tables = [
      ...(await layTables(url, GAMES.rome, campaigns(SCRIPTS, length))),
      ...(await layTables(url, GAMES.diplomacy, congresses(SCRIPTS, length), { eachTheirOwn: true })),
    ];
    const wars = await layTables(url, GAMES.againstComputers, worldWars(GAMES.againstComputers), {
      rivals: 'normal',
    });
    const server = await ServerProcess.annales(url);
    return server.use(async () => {
      const sittings = await Sitting.openAll(server.url, tables);
      const againstComputers = await Sitting.openAll(server.url, wars);
      const crowd = { sittings, againstComputers, admin: await adminAt(server.url, url) };
      await faceComputers(SECONDS.warming, againstComputers.slice(0, 2));
      const half = await quietThenBusy({
        ...crowd,
        sittings: sittings.filter((_, index) => index % 2 === 0),
      });
      const all = await quietThenBusy(crowd);
      await Sitting.closeAll([...sittings, ...againstComputers]);
      return [...half, ...all];
    });
  });
}

async function quietThenBusy({ sittings, againstComputers, admin }: Crowd): Promise<Comparison[]> {
  await playFor(SECONDS.warming, sittings);
  const quiet = await playFor(SECONDS.quiet, sittings);
  const [busy, turns, rebuilt] = await Promise.all([
    playFor(SECONDS.busy, sittings),
    faceComputers(SECONDS.busy, againstComputers),
    rebuildFor(SECONDS.busy, admin),
    askForOdds(SECONDS.busy, sittings),
  ]);
  const meanwhile = `computers are set ${turns} turns, odds are asked for and ${rebuilt} games are rebuilt`;
  await backgroundEnded(admin, againstComputers);
  return report(sittings.length, quiet, busy, meanwhile);
}

/** Resolves to how many games a round got through in that time. */
async function rebuildFor(seconds: number, admin: AdminApi): Promise<number> {
  await patiently(() => admin.start('rebuild'));
  await sleep(seconds * 1000);
  return (await patiently(() => admin.upkeep())).rebuild?.gamesDone ?? 0;
}

async function backgroundEnded(admin: AdminApi, againstComputers: readonly Sitting[]): Promise<void> {
  await endOfRound(admin, 'rebuild');
  for (const sitting of againstComputers) {
    const [side = ''] = sitting.table.script.setup.sides;
    const isThinking = ({ waitingOn }: GameDetail): boolean => waitingOn.some((awaited) => awaited !== side);
    while (isThinking(await sitting.read(''))) await sleep(200);
  }
}

function report(games: number, quiet: number[], busy: number[], meanwhile: string): Comparison[] {
  const p99 = {
    label: `p99 (the median is ${percentile(quiet, 50).toFixed(1)})`,
    value: percentile(quiet, 99),
  };
  return [
    {
      name: `${games} games at a command a second each, a tenth of them Diplomacy with chat`,
      unit: 'ms',
      subject: p99,
      baseline: { label: 'the target', value: 100 },
      atMost: 1,
    },
    {
      name: `the same while ${meanwhile}`,
      unit: 'ms',
      subject: {
        label: `p99 (the median is ${percentile(busy, 50).toFixed(1)})`,
        value: percentile(busy, 99),
      },
      baseline: { label: 'p99 without', value: p99.value },
      atMost: 2,
    },
  ];
}

/** Resolves to how late each act ended, counted from when it was due, so that a stall cannot hide the waits behind it. */
async function everySecond(
  seconds: number,
  sittings: readonly Sitting[],
  act: (sitting: Sitting, second: number) => Promise<unknown>,
): Promise<number[]> {
  const start = performance.now();
  const waits: number[] = [];
  const keepTime = async (sitting: Sitting, index: number): Promise<void> => {
    for (let second = 0; second < seconds; second++) {
      const due = start + 1000 * (second + spread(index));
      await sleep(Math.max(0, due - performance.now()));
      await act(sitting, second);
      waits.push(performance.now() - due);
    }
  };
  await Promise.all(sittings.map(keepTime));
  return waits;
}

/** Evenly over a second, with neighbours far apart. */
function spread(index: number): number {
  return (index * 0.618_034) % 1;
}

async function playFor(seconds: number, sittings: readonly Sitting[]): Promise<number[]> {
  const talkers = sittings.filter(({ table }) => table.people.length > 1);
  const [waits] = await Promise.all([
    everySecond(seconds, sittings, (sitting) => sitting.give()),
    everySecond(seconds, talkers, async (sitting, second) => {
      if ((second + talkers.indexOf(sitting)) % CHAT_EVERY_SECONDS === 0) await say(sitting, second);
    }),
  ]);
  return waits;
}

/** The rules close the chat in some phases. */
async function say(sitting: Sitting, second: number): Promise<void> {
  const { gameId, script } = sitting.table;
  const side = script.setup.sides[second % script.setup.sides.length] ?? '';
  const message = {
    gameId,
    room: 'all',
    messageId: randomUUID(),
    text: 'Shall we leave Galicia empty this year?',
  };
  const reply = await sitting.insist<{ number: number }>(side, 'say', message);
  if ('code' in reply && reply.code !== 'chat-closed') throw new Error(reply.detail);
}

/** Each person ends their turn as soon as they find that it has come. Resolves to the turns that computers played. */
async function faceComputers(seconds: number, sittings: readonly Sitting[]): Promise<number> {
  let turns = 0;
  await everySecond(seconds, sittings, async (sitting) => {
    const [side = '', ...computers] = sitting.table.script.setup.sides;
    if (!(await sitting.offer({ ...END_TURN, side }))) turns += computers.length;
  });
  return turns;
}

/** A player's own browser works the odds out. All that it asks of the server is the view. */
async function askForOdds(seconds: number, sittings: readonly Sitting[]): Promise<void> {
  await everySecond(seconds, sittings.slice(0, ODDS_A_SECOND), (sitting) => sitting.read<GameDetail>(''));
}
