import { Client } from '../../libs/client/src/public';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import {
  describeOnPostgres,
  scratchDatabase,
  scratchFolder,
} from '../../libs/event-store/src/testing/scratch';
import { freePort } from '../../tools/free-port';
import { eventually } from '../support/eventually';
import { describeWith } from '../support/needs';
import { Player } from '../support/player';
import { ServerProcess } from '../support/server-process';
import { useSockets } from '../support/sockets';
import { expectProblem } from '../support/test-server';

const TOP = join(__dirname, '../..');
const { services } = parse(readFileSync(join(TOP, 'docker-compose.yml'), 'utf8'), { merge: true });
const NO_CADDY = spawnSync('caddy', ['version']).error && 'Caddy is not on the path.';

function layoutSuite() {
  const site = { url: '', host: undefined as Player };
  const connect = useSockets(site);
  const nodes: Record<string, ServerProcess> = {};
  let database, folder, proxy;

  /** With the file's own flags, but on loopback and a free port. */
  async function startNode(name: string) {
    const flags = [...services[name].command.split(' ').slice(1), '--host', '127.0.0.1'];
    nodes[name] = await ServerProcess.start({ databaseUrl: database.location.url, flags });
  }

  async function startProxy() {
    const addressOf = (name) => new URL(nodes[name].url).host;
    const WEB_NODES = services.proxy.environment.WEB_NODES.replaceAll(/(\S+):3000/g, (_, name) =>
      addressOf(name),
    );
    const [PORT, HOME] = [String(await freePort()), folder.location.folder];
    const env = { PATH: process.env.PATH, HOME, HOST: '127.0.0.1', PORT, WEB_NODES };
    proxy = spawn('caddy', ['run', '--config', 'Caddyfile'], { cwd: TOP, env, stdio: 'ignore' });
    site.url = `http://127.0.0.1:${PORT}`;
    await eventually(async () => (await fetch(`${site.url}/ready`).catch(() => undefined))?.ok);
  }

  beforeAll(async () => {
    [database, folder] = [await scratchDatabase(), await scratchFolder()];
    await Promise.all(
      Object.keys(services)
        .filter((name) => services[name].build)
        .map(startNode),
    );
    await startProxy();
    site.host = await Player.join(site.url);
  });
  afterAll(async () => {
    if (proxy?.kill('SIGKILL')) await once(proxy, 'exit');
    await Promise.all(Object.values(nodes).map((node) => node.kill()));
    await Promise.all([database.discard(), folder.discard()]);
  });

  it("passes each node's own health check", async () => {
    expect(Object.keys(nodes).sort()).toEqual(['web-1', 'web-2', 'worker']);
    for (const [name, { url }] of Object.entries(nodes)) {
      const [, , ...args] = services[name].healthcheck.test.map((part) =>
        part.replace('http://127.0.0.1:3000', url),
      );
      expect(await once(spawn(process.execPath, args), 'exit')).toEqual([0, null]);
    }
  });

  it('serves the console, but not the metrics', async () => {
    expect((await site.host.get('/').expect(200)).text).toContain('Annales');
    expectProblem(await site.host.get('/metrics'), 403, 'admin-only');
  });

  it('takes a page that begins by polling up to a WebSocket', async () => {
    const { id } = await site.host.create();
    const options = { transports: ['polling', 'websocket'], extraHeaders: { origin: site.url } };
    for (const { ask, socket } of [1, 2, 3, 4].map(() => connect(site.host, options))) {
      expect(await ask('watch', { gameId: id })).toMatchObject({ id });
      await eventually(() => socket.io.engine.transport.name === 'websocket');
    }
  });

  it('plays on while each web node is stopped in its turn', async () => {
    const seats = ['me', 'open', 'easy'].map((player) => ({ player }));
    const host = new Client(site.url, site.host.token);
    const guest = await Client.guest(site.url, 'Brennus');
    const { id, invitation } = await host.createGame({ game: 'rome', seats, options: { goal: 'CONQUEST' } });
    await guest.join(`${site.url}/games/${id}/join#${invitation}`);
    let turn = 0;
    const playing = [host, guest].map(async (client) => {
      for await (const { game, give } of client.turns(id)) {
        turn = game.turn;
        await give({ type: 'EndTurn', data: {} });
      }
    });
    const twoMoreTurns = (from = turn) => eventually(() => turn >= from + 2);
    const ended = Promise.allSettled(playing);

    try {
      await twoMoreTurns();
      expect((await nodes['web-1'].stop()).code).toBe(0);
      await twoMoreTurns();
      await nodes['web-1'].restart();
      await nodes['web-2'].kill();
      await Promise.race([twoMoreTurns(), ...playing]);
    } finally {
      for (const client of [host, guest]) client.close();
      await ended;
    }
  });

  it('answers with a problem when no web node is ready', async () => {
    await Promise.all([nodes['web-1'].kill(), nodes['web-2'].kill()]);
    expectProblem(await site.host.get('/api/games'), 503, 'unreachable');
  });
}

describeOnPostgres('docker-compose.yml', () => describeWith(NO_CADDY, 'as plain processes', layoutSuite));
