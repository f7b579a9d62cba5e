import { startServer } from '@annales/server';
import type { HostedGames } from '../../apps/server/src/games/hosted-games';
import { type Scratch, scratchQuickest } from '../../libs/event-store/src/testing/scratch';
import { Player } from './player';

/** A server in this process, with one guest, for as long as the enclosing suite runs. */
export function useServer(makeScratch: () => Promise<Scratch> = scratchQuickest, games?: HostedGames) {
  let scratch: Scratch;
  let running: Awaited<ReturnType<typeof startServer>>;
  const server = {
    url: '',
    adminSecret: '',
    host: undefined as Player,
    join: (name?: string) => Player.join(server.url, name),

    /** `meanwhile` has the database to itself. */
    async restart({ meanwhile = async (location): Promise<unknown> => location, ...settings } = {}) {
      await running.close();
      await meanwhile(scratch.location);
      await start(settings);
    },
  };

  async function start(settings = {}) {
    // On the same port, so that players and sockets find it again.
    const port = server.url ? Number(new URL(server.url).port) : 0;
    const usual = {
      host: '127.0.0.1',
      port,
      rateLimit: 0,
      logLevel: 'error' as const,
      database: scratch.location,
    };
    running = await startServer({ ...usual, ...settings }, games);
    server.url = running.url;
    server.adminSecret = running.adminSecret ?? server.adminSecret;
  }

  beforeAll(async () => {
    scratch = await makeScratch();
    await start();
    server.host = await server.join();
  });
  afterAll(async () => {
    await running.close();
    await scratch.discard();
  });
  return server;
}

export type TestServer = ReturnType<typeof useServer>;

export function expectProblem(response, status: number, code: string, detail = '') {
  expect(response.body).toEqual({
    type: 'about:blank',
    title: expect.any(String),
    status,
    code,
    detail: expect.stringContaining(detail),
    ...((status === 429 || code === 'server-busy') && { retryAfter: expect.any(Number) }),
  });
  expect([response.status, response.type]).toEqual([status, 'application/problem+json']);
}
