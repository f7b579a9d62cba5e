import { logText, rehashed, verified } from '@annales/engine/testing';
import { rome } from '@annales/rome';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { describeOnBothDatabases } from '../../libs/event-store/src/testing/scratch';
import { download, entriesIn, exported, imported, selfPlayed, upload } from '../support/log-files';
import { HOT_SEAT, setTax } from '../support/player';
import { expectProblem, useServer } from '../support/test-server';

const MB = 1024 * 1024;
const ENTRIES = selfPlayed('short', 30).flatMap(({ entries }) => entries);
const LOG = logText(ENTRIES);
const LINES = LOG.trimEnd().split('\n');

describeOnBothDatabases('logs', (makeScratch) => {
  const server = useServer(makeScratch);
  const seat = (id, seats, player = server.host) => player.post(`/api/games/${id}/seating`, { seats });

  function beginUpload({ token }, headers = {}) {
    const options = { method: 'POST', headers: { Authorization: `Bearer ${token}`, ...headers } };
    return request(`${server.url}/api/imports`, options).on('error', () => undefined);
  }

  it.each(['alpha', 'beta'])('keep every event and moment through import and export (%s)', async (seed) => {
    const steps = selfPlayed(seed, 1200);
    const log = logText(steps.flatMap(({ entries }) => entries));

    const first = await imported(server.host, log);
    const second = await imported(server.host, await exported(server.host, first));
    expect(await exported(server.host, second)).toBe(log);
    for (const { position } of steps.filter((_step, index) => index % 40 === 0)) {
      const { view } = await server.host.read(`/api/games/${second}/moments/${position.version}`);
      expect(view).toEqual(position.state);
    }
  });

  it('come as a file that verifies, whatever is played meanwhile', async () => {
    const { id } = await server.host.create();
    await server.host.command(id, setTax('low')).expect(200);
    const response = await download(server.host, id);
    await server.host.command(id).expect(200);
    expect(response.headers.get('content-type')).toBe('application/x-ndjson');
    expect(response.headers.get('content-disposition')).toMatch(/^attachment; filename="rome-.*\.jsonl"$/);
    expect(await verified(rome, await response.text())).toMatchObject({ ok: true, version: 3 });
  });

  it('stay paused until their seats are filled, and then go on with new dice', async () => {
    const { id: original } = await server.host.create();
    const log = await exported(server.host, original);
    const [importer, guest] = [await server.join(), await server.join()];
    const id = await imported(importer, log);
    expect(await importer.game(id)).toMatchObject({
      version: 2,
      phase: 'paused',
      waitingOn: [],
      seats: [{ kind: 'open' }, { kind: 'open' }],
      view: (await server.host.game(original)).view,
    });
    expect((await importer.read(`/api/games/${id}/tree`)).games).toMatchObject([{ id, kind: 'import' }]);
    expectProblem(await guest.get(`/api/games/${id}`), 403, 'not-your-game');
    expectProblem(await importer.command(id), 422, 'game-paused');
    expectProblem(await importer.post(`/api/games/${id}/branches`, { version: 2 }), 422, 'seats-needed');
    await importer.post(`/api/games/${id}/branches`, { version: 2, seats: HOT_SEAT }).expect(201);

    const { body } = await seat(id, [{ side: 'gauls', player: 'open' }, HOT_SEAT[0]], importer).expect(201);
    expectProblem(await importer.command(id), 422, 'game-paused');
    expectProblem(await seat(id, HOT_SEAT, importer), 422, 'already-seated');
    await guest.post(`/api/games/${id}/seats`, { invitation: body.invitation }).expect(201);
    expectProblem(await seat(id, HOT_SEAT, guest), 403, 'not-the-host');
    await importer.command(id).expect(200);

    const playedOn = await exported(guest, id);
    const [start, , resumed] = entriesIn(playedOn);
    expect(resumed).toMatchObject({ version: 3, type: 'Resumed' });
    expect(resumed.cause.promise).not.toBe(start.cause.promise);
    expect(await verified(rome, playedOn)).toMatchObject({ ok: true, checked: 'dice' });
  });

  it.each([
    ['with CRLF and blank lines', LINES.join('\r\n\r\n'), 'application/json'],
    ['with a byte-order mark', `\uFEFF${LOG}`, 'text/plain'],
    ['in UTF-16', Buffer.from(`\uFEFF${LOG}`, 'utf16le'), 'application/octet-stream'],
  ])('read the same %s', async (_how, file, type) => {
    const { body } = await upload(server.host, file, type).expect(201);
    expect(await exported(server.host, body.id)).toBe(LOG);
  });

  const forged = ENTRIES.with(2, { ...ENTRIES[2], data: { ...ENTRIES[2].data, gift: 1 } });
  it.each([
    ['empty', '', 400, 1, 'empty'],
    ['foreign', '%PDF-1.7\n', 400, 1, 'not an Annales log'],
    ['newer', LOG.replace('"formatVersion":1', '"formatVersion":2'), 400, 1, 'newer version'],
    ['cut at a line', LINES.slice(0, 5).join('\n'), 422, 5, 'cut short'],
    ['cut within a line', LOG.slice(0, -10), 422, LINES.length, 'cut or edited'],
    ['edited', logText(forged), 422, 4, 'does not match its hash'],
    ['edited and hashed again', logText(rehashed(forged)), 422, 4, 'not what the rules'],
  ])('are refused when %s', async (_fault, file, status, line, cause) => {
    const player = await server.join();
    const { body } = await upload(player, file).expect(status);
    expect(body).toMatchObject({ code: status === 400 ? 'unreadable-log' : 'broken-log', line });
    expect(body.detail).toMatch(new RegExp(`^Line ${line}: .*${cause}`));
    expect(await player.read('/api/games')).toEqual({ games: [] });
  });

  it('are refused at once when they are said to be too large', async () => {
    const uploading = beginUpload(server.host, { 'Content-Length': 256 * MB + 1 });
    uploading.flushHeaders();
    const [response] = await once(uploading, 'response');
    expect(await json(response)).toMatchObject({ status: 413, detail: expect.stringContaining('256 MB') });
    uploading.destroy();
  });

  it('leave nothing when their upload breaks off', async () => {
    const player = await server.join();
    const uploading = beginUpload(player, { 'Content-Length': LOG.length + 1 });
    await new Promise((sent) => uploading.write(LOG, sent));
    await player.read('/api/me');
    uploading.destroy();
    const id = await imported(player, LOG);
    expect((await player.read('/api/games')).games).toMatchObject([{ id }]);
  });

  it('are imported once under one Idempotency-Key', async () => {
    const [player, key] = [await server.join(), randomUUID()];
    const send = (file) => upload(player, file).set('Idempotency-Key', key);
    const [first, second] = await Promise.all([send(LOG).expect(201), send(LOG).expect(201)]);
    expect(second.body).toEqual(first.body);
    expectProblem(await send(`${LOG}\n`), 409, 'idempotency-key-reused');
    expect((await player.read('/api/games')).games).toMatchObject([first.body]);
  });
});
