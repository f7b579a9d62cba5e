import { Api, ProblemError } from '@annales/client';
import { type Dice, diceFromSeed, shuffle } from '@annales/engine';
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Http } from '../../libs/client/src/http';
import { audit, COMPUTERS_ORDERS, TIMEOUTS, WITNESS_DEADLINES } from './audit';
import { FAULTS, type Scene } from './faults';
import { guestOf, startGames } from './games';
import { Site } from './site';
import { StubbornPlayer } from './stubborn-player';

const LONGEST_FAULT_MS = 1000;
/** So many commands get through between one fault and the next, which therefore falls on play in full swing. */
const COMMANDS_BETWEEN = 25;
const PATIENCE_MS = 60_000;
const POLL_MS = 100;

const SELECT_OLD_CLOCKS = `
  SELECT FROM games WHERE deadline IS NOT NULL AND clock_started_at < $1`;
const SELECT_RESTLESS = `
  SELECT FROM games JOIN seats ON game_id = id WHERE computer IS NOT NULL AND side = ANY(waiting_on)`;

export interface Forecast {
  /** Decides the order of the faults, their lengths and their nodes. The players' timing is the machine's. */
  readonly seed: string;
  readonly faults: number;
  readonly games: number;
}

export interface Aftermath {
  readonly faults: readonly string[];
  readonly acknowledged: number;
  readonly deadlines: number;
  readonly computersOrders: number;
  readonly flaws: readonly string[];
}

/** Plays games on two nodes while it breaks things, lets all settle, and looks for what was lost. */
export function storm({ seed, faults, games }: Forecast): Promise<Aftermath> {
  return Site.use(async (site) => {
    await site.sql(WITNESS_DEADLINES);
    const expectRefusal = await refusalProbe(site);
    const players = (await startGames(site, games)).map((seat) => new StubbornPlayer(site.door.url, seat));
    const acknowledged = (): number => players.reduce((sum, player) => sum + player.acknowledged.length, 0);
    const dice = diceFromSeed(seed);
    const order = orderOf(faults, dice);
    try {
      for (const name of order) {
        const enough = acknowledged() + COMMANDS_BETWEEN;
        await until('Play did not go on', () => acknowledged() >= enough);
        await FAULTS[name]?.({
          site,
          expectRefusal,
          place: dice.below(2),
          lastsMs: dice.below(LONGEST_FAULT_MS),
        });
      }
      await calm(site, players);
      return {
        faults: order,
        acknowledged: acknowledged(),
        deadlines: (await site.sql(TIMEOUTS)).length,
        computersOrders: (await site.sql(COMPUTERS_ORDERS)).length,
        flaws: await audit(site, players),
      };
    } finally {
      for (const player of players) player.leave();
    }
  });
}

/** Every kind comes once before any comes again. */
function orderOf(count: number, dice: Dice): string[] {
  const order: string[] = [];
  while (order.length < count) order.push(...shuffle(dice, Object.keys(FAULTS)));
  return order.slice(0, count);
}

async function refusalProbe(site: Site): Promise<Scene['expectRefusal']> {
  const { credentials } = await guestOf(site);
  const seats = ['romans', 'gauls'].map((side) => ({ side, player: 'me' }));
  const { id } = await new Api(site.door.url, credentials).createGame({ game: 'rome', seats });
  return async (detail) => {
    for (const { url } of site.running) {
      const command = { commandId: randomUUID(), side: 'romans', type: 'EndTurn', data: {} };
      const reply = await new Http(url, credentials)
        .post(['games', id, 'commands'], command)
        .catch((error: unknown) => error);
      const isClear = reply instanceof ProblemError && reply.status === 503 && detail.test(reply.message);
      if (!isClear) throw new Error(`A command got no clear 503, but ${JSON.stringify(reply)}.`);
    }
  };
}

/** Each running clock must still fire, each computer still play, and each player hear of it all unprompted. */
async function calm(site: Site, players: readonly StubbornPlayer[]): Promise<void> {
  for (const player of players) player.rest();
  await until('An order was never answered', () => !players.some((player) => player.isGivingOrders));
  const calmed = new Date();
  const isNone = async (select: string, ...parameters: unknown[]): Promise<boolean> =>
    (await site.sql(select, parameters)).length === 0;
  await until('A deadline never fired', () => isNone(SELECT_OLD_CLOCKS, calmed));
  await site.sql('UPDATE games SET turn_seconds = NULL, deadline = NULL, revision = revision + 1');
  await until('A computer never played', () => isNone(SELECT_RESTLESS));
  await until('A player never heard the last events', async () => {
    const heads = await site.sql<{ id: string; version: number }>('SELECT id, version FROM games');
    const isLevel = ({ seat, board }: StubbornPlayer): boolean =>
      heads.some(({ id, version }) => id === seat.gameId && version === board?.version);
    return players.every(isLevel);
  });
}

async function until(failure: string, isSo: () => boolean | Promise<boolean>): Promise<void> {
  const end = performance.now() + PATIENCE_MS;
  while (!(await isSo())) {
    if (performance.now() > end) throw new Error(`${failure}.`);
    await sleep(POLL_MS);
  }
}
