import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import request from 'supertest';
import { scratchEmbedded } from '../../libs/event-store/src/testing/scratch';
import { type Launch, ServerProcess } from '../support/server-process';

let scratch, data;
beforeAll(async () => {
  scratch = await scratchEmbedded();
  data = scratch.location.folder;
});
afterAll(() => scratch.discard());

async function refusalOf(launch: Launch) {
  const { code, stdout, stderr } = await new ServerProcess(launch).ended;
  expect({ code, stdout, stderr }).toEqual({
    code: 2,
    stdout: '',
    stderr: expect.stringMatching(/^annales: .+\n$/),
  });
  return stderr;
}

/** A port on which something other than a database or Annales answers. */
async function withTakenPort(use: (port: number) => Promise<void>) {
  const squatter = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
  await once(squatter, 'listening');
  await use(squatter.address().port).finally(() => squatter.close());
}

describe('a running server', () => {
  let server: ServerProcess;
  beforeAll(async () => (server = await ServerProcess.start({ data })));
  afterAll(() => server.kill());

  it('keeps a second one out of its data folder', async () => {
    expect(await refusalOf({ data })).toContain(`${data} is in use by another Annales server`);
    await request(server.url).get('/health').expect(200);
  });

  it("serves the console's page at any of its routes, and its assets for long caching", async () => {
    const page = await request(server.url).get('/').expect(200).expect('Cache-Control', 'no-cache');
    const other = await request(server.url).get('/games/some-id').expect(200);
    const [nonce, otherNonce] = [page, other].map(
      ({ headers }) => /'nonce-(.+?)'/.exec(headers['content-security-policy'])[1],
    );
    expect(otherNonce).not.toBe(nonce);
    expect(other.text.replace(otherNonce, nonce)).toBe(page.text);
    const [script] = /\/assets\/[^"]+\.js/.exec(page.text);
    await request(server.url)
      .get(script)
      .expect(200)
      .expect('Cache-Control', /max-age=31536000, immutable/);
  });

  it('prints the admin secret at its first start', async () => {
    expect((await server.stop()).stderr).toMatch(/^The admin console is at \/admin\..*: [\da-f]{48}\n$/);
    await server.restart();
  });

  it.each(['SIGINT', 'SIGTERM'])('prints only its address, and closes cleanly on %s', async (signal) => {
    expect(await server.stop(signal)).toEqual({
      code: 0,
      stdout: `Annales is ready at ${server.url}\n`,
      stderr: '',
    });
    await server.restart();
  });
});

describe('start-up stops with one clear line', () => {
  it('for a role that needs other nodes, on the embedded database', async () => {
    expect(await refusalOf({ data: 'never-made', flags: ['--role', 'web'] })).toContain('Set DATABASE_URL');
  });

  it('for a port in use', () =>
    withTakenPort(async (port) => {
      expect(await refusalOf({ data, port })).toContain(`Port ${port} is already in use`);
    }));

  it('for a database that does not answer, without its password', () =>
    withTakenPort(async (port) => {
      const line = await refusalOf({ databaseUrl: `postgres://ann:hunter2@127.0.0.1:${port}/annales` });
      expect(line).toContain(`Cannot connect to the database at 127.0.0.1:${port}/annales`);
      expect(line).not.toContain('hunter2');
    }));

  it('for a DATABASE_URL that is not one', async () => {
    expect(await refusalOf({ databaseUrl: 'annales' })).toContain('DATABASE_URL must look like');
  });

  it('for a data folder that is a file', async () => {
    const file = join(data, 'file');
    writeFileSync(file, '');
    expect(await refusalOf({ data: file })).toContain(`Cannot use the data folder ${file}`);
  });

  it('for a data folder whose database is damaged', async () => {
    const damaged = join(data, 'damaged');
    mkdirSync(join(damaged, 'database'), { recursive: true });
    writeFileSync(join(damaged, 'database', 'PG_VERSION'), 'nonsense');
    expect(await refusalOf({ data: damaged })).toContain(`Cannot use the data folder ${damaged}`);
  });

  it.each([
    ['--port', '65536'],
    ['--rate-limit', '-1'],
    ['--public-url', 'annales.example'],
    ['--host', ''],
  ])('for %s "%s"', async (flag, value) => {
    expect(await refusalOf({ data, flags: [flag, value] })).toContain(flag);
  });
});
