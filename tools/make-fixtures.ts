import type { CreatedSave, GameDetail } from '@annales/client';
import type { GameCommand } from '@annales/engine';
import { type Content, MOST_YEARS_SKIPPED, type ProvinceRow } from '@annales/rome';
import { startServer } from '@annales/server';
import type { WarView } from '@annales/territorium';
import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { aegeanGame } from './fixtures/aegean';
import { Caller } from './fixtures/caller';
import { playLeague } from './fixtures/league';

// Plays a few short games on a new server, and keeps their logs and its backup for later versions to open.

const USAGE = 'Name a new folder: node -r @swc-node/register tools/make-fixtures.ts test/fixtures/VERSION';
/** A token would expire, and the fixture must open for ever. */
const LOGIN = { username: 'livia', password: 'only for this fixture' };
const SIDE = 'romans';
const END_TURN = { type: 'EndTurn', data: {} };
const READY = { type: 'SetReady', data: { ready: true } };

async function campaign(player: Caller, sides: string[], goal: string, resolver = 'basic'): Promise<string> {
  const seats = sides.map((side) => ({ side, player: 'me' }));
  return (await player.json('games', { game: 'rome', seats, options: { goal, resolver } })).id;
}

async function finishedGame(player: Caller): Promise<string> {
  const id = await campaign(player, [SIDE], 'TREASURY');
  while (!(await player.json<GameDetail>(`games/${id}`)).outcome) {
    await player.order(id, { type: 'SkipYears', data: { years: MOST_YEARS_SKIPPED } });
  }
  return id;
}

async function runningGame(player: Caller, resolver?: string): Promise<string> {
  const id = await campaign(player, [SIDE, 'gauls'], 'CONQUEST', resolver);
  await player.order(id, { type: 'SetEveryTax', data: { level: 'high' } });
  await player.order(id, { type: 'Undo', data: {} });
  await player.order(id, await invasionIn(player, id));
  await player.order(id, END_TURN);
  await player.order(id, END_TURN, 'gauls');
  return id;
}

async function veteransGame(player: Caller): Promise<string> {
  const id = await runningGame(player, 'veterans');
  await player.order(id, { type: 'ResearchAdvance', data: { advance: 'drill' } });
  await player.order(id, { type: 'BuildBarracks', data: { province: 'latium' } });
  await player.order(id, END_TURN);
  await player.order(id, END_TURN, 'gauls');
  await player.order(id, await invasionIn(player, id));
  return id;
}

/** Stops in the retreats, with one order given. */
async function diplomacyGame(player: Caller): Promise<string> {
  const seats = ['france', 'germany'].map((side) => ({ side, player: 'me' }));
  const { id } = await player.json('games', { game: 'diplomacy', seats, turnSeconds: null });
  const give = (side: string, ...orders: string[]): Promise<void> =>
    player.order(id, { type: 'GiveOrders', data: { orders } }, side);
  const endPhase = async (): Promise<void> => {
    for (const { side } of seats) await player.order(id, READY, side);
  };
  await give('germany', 'Mun - Bur');
  await endPhase();
  await give('france', 'Par - Bur', 'Mar S Par - Bur');
  await endPhase();
  await give('germany', 'Bur - Bel');
  return id;
}

/** Stops on the second turn, after a march into the fog. */
async function territoriumGame(player: Caller): Promise<string> {
  const seats = ['red', 'blue'].map((side) => ({ side, player: 'me' }));
  const { id } = await player.json('games', { game: 'territorium', seats, options: { territories: 12 } });
  const { map, lands } = (await player.json<GameDetail>(`games/${id}`)).view as WarView;
  const home = map.territories.find((_, place) => lands.red?.[place]?.kind === 'own');
  await player.order(
    id,
    { type: 'Move', data: { from: home?.id, to: home?.neighbours[0], units: 3 } },
    'red',
  );
  for (const { side } of seats) await player.order(id, END_TURN, side);
  return id;
}

/** A small battle with violations in it. A battle cannot be played on, so only its log is kept. */
async function arenaBattle(player: Caller): Promise<string> {
  const source = `export default class extends BasicSoldier {
    performMyTurn() { if (Math.random() < 0.9) super.performMyTurn(); }
  }`;
  const settings = { rows: 6, cols: 10, soldiers: 6, obstacles: 5 };
  return (await player.json('arena/battles', { red: { source }, blue: 'smart', ...settings })).id;
}

async function invasionIn(player: Caller, id: string): Promise<GameCommand> {
  const { provinces: map } = await player.json<Content>(`games/${id}/content`);
  const manned = (await player.json<ProvinceRow[]>(`games/${id}/provinces`)).filter(
    ({ units }) => units.length > 0,
  );
  for (const from of manned.filter(({ owner }) => owner === SIDE)) {
    const neighbours = map.find((province) => province.id === from.id)?.neighbours ?? [];
    const target = manned.find((province) => province.owner !== SIDE && neighbours.includes(province.id));
    if (target)
      return { type: 'Invade', data: { units: from.units.map((unit) => unit.id), target: target.id } };
  }
  throw new Error('No Roman army stands beside a defended province.');
}

async function playGames(url: string, adminSecret: string): Promise<Record<string, Buffer | string>> {
  const admin = new Caller(url, adminSecret);
  const player = await Caller.register(url, 'Livia', LOGIN);
  const finished = await finishedGame(player);
  const running = await runningGame(player);
  const save = await player.json<CreatedSave>(`games/${running}/saves`, { name: 'After the battle' });
  await player.json(`games/${running}/chat/all`, { messageId: randomUUID(), text: 'Ave, Gallia!' });
  const { id: loaded } = await player.json(`saves/${save.id}/load`, {});

  const diplomacy = await diplomacyGame(player);
  const territorium = await territoriumGame(player);
  const veterans = await veteransGame(player);
  const tactical = await runningGame(player, 'tactical');
  const aegean = await aegeanGame(player);
  const spyReports = `games/${aegean}/spy-reports`;
  const readings = { ...(await playLeague(player)), [spyReports]: await player.json(spyReports) };
  const orders = {
    [diplomacy]: { side: 'germany', ...READY },
    [aegean]: { side: 'athens', ...READY },
    [territorium]: { side: 'red', ...END_TURN },
  };

  const files: Record<string, Buffer | string> = {};
  const games = [];
  const played = { finished, running, loaded, diplomacy, territorium, veterans, tactical, aegean };
  for (const [name, id] of Object.entries(played)) {
    const { version, turn, outcome } = await player.json<GameDetail>(`games/${id}`);
    const order = orders[id] ?? { side: SIDE, ...END_TURN };
    games.push({ id, version, turn, outcome, order });
    // A running game with spies has no log to give, so only the backup holds it.
    if (id !== aegean) files[`${name}.jsonl`] = await player.bytes(`games/${id}/log`);
  }
  files['arena.jsonl'] = await player.bytes(`games/${await arenaBattle(player)}/log`);
  files['backup.jsonl.gz'] = await admin.bytes('admin/backup');
  files['backup.json'] = `${JSON.stringify({ login: LOGIN, adminSecret, games, readings }, null, 2)}\n`;
  return files;
}

async function makeFixtures(folder: string): Promise<void> {
  const data = mkdtempSync(join(tmpdir(), 'annales-fixtures-'));
  const server = await startServer({ host: '127.0.0.1', port: 0, rateLimit: 0, database: { folder: data } });
  try {
    const files = await playGames(server.url, server.adminSecret ?? '');
    mkdirSync(folder, { recursive: true });
    for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  } finally {
    await server.close();
    rmSync(data, { recursive: true });
  }
}

const [, , folder] = process.argv;
if (folder && !existsSync(folder)) {
  void makeFixtures(folder);
} else {
  console.error(USAGE);
  process.exitCode = 2;
}
