import fs from 'node:fs';
import { join } from 'node:path';
import { EventStore } from '../event-store';
import { play, startRace } from '../testing/races';
import { describeOnPostgres, scratchDatabase, scratchFolder } from '../testing/scratch';
import { openDatabase } from './database';
import { DatabaseOpenError, isDatabaseAway } from './failures';
import { UPKEEP_EVERY_MS } from './upkeep';

describe('the embedded database, in a long accented path where a first start was cut short', () => {
  let scratch, folder, database, upkeep;
  const store = () => new EventStore(database.dataSource.manager);

  beforeAll(async () => {
    scratch = await scratchFolder();
    folder = join(scratch.location.folder, 'Données de José 日本', 'très long '.repeat(12).trim());
    fs.mkdirSync(join(folder, 'database.unfinished'), { recursive: true });
    fs.writeFileSync(join(folder, 'database.unfinished', 'PG_VERSION'), '18\n');
    const timers = jest.spyOn(globalThis, 'setInterval');
    database = await openDatabase({ folder });
    [upkeep] = timers.mock.calls.find(([, delay]) => delay === UPKEEP_EVERY_MS);
  });
  afterEach(() => jest.restoreAllMocks());
  afterAll(async () => {
    await database.close();
    await scratch.discard();
  });

  it('syncs its write-ahead log to disk before an append resolves', async () => {
    const { stream, position } = await startRace(store());
    const synced = [];
    const { fsyncSync } = fs;
    jest.spyOn(fs, 'fsyncSync').mockImplementation((descriptor) => {
      synced.push(fs.fstatSync(descriptor).ino);
      fsyncSync(descriptor);
    });
    await play(store(), stream, position);

    const [{ name }] = await database.dataSource.query(
      'SELECT pg_walfile_name(pg_current_wal_lsn()) AS name',
    );
    expect(synced).toContain(fs.statSync(join(folder, 'database', 'pg_wal', name)).ino);
  });

  it('checkpoints on a timer', async () => {
    const checkpoint = async () =>
      (await database.dataSource.query('SELECT checkpoint_lsn FROM pg_control_checkpoint()'))[0]
        .checkpoint_lsn;
    await startRace(store());
    const before = await checkpoint();
    upkeep();
    // Upkeep's few queries take turns with these on the one connection.
    const seen = [];
    for (let turn = 0; turn < 5; turn++) seen.push(await checkpoint());
    expect(seen.at(-1)).not.toBe(before);
  });

  it('cannot be opened twice at once, and opens again with its events once closed', async () => {
    const { stream, entries } = await startRace(store());
    await expect(openDatabase({ folder })).rejects.toThrow('in use by another Annales server');
    await database.close();
    database = await openDatabase({ folder });
    expect(await store().read(stream, 0, 1)).toEqual(entries);
  });
});

describeOnPostgres('migration', () => {
  it('happens once when nodes start together', async () => {
    const scratch = await scratchDatabase();
    const nodes = await Promise.all([1, 2, 3, 4].map(() => openDatabase(scratch.location)));
    const migrations = await nodes[0].dataSource.query('SELECT name FROM migrations');
    await Promise.all(nodes.map((node) => node.close()));
    await scratch.discard();
    expect(migrations.filter(({ name }) => name.startsWith('CreateEventStore'))).toHaveLength(1);
  });
});

it.each([
  'hunter2',
  'mysql://ann:hunter2@127.0.0.1/annales',
  'postgres://ann:hunter2#@127.0.0.1/annales',
  'postgres://127.0.0.1:1/hunter2@127.0.0.1/annales',
])('refuses the URL %s without repeating it', async (url) => {
  const error = await openDatabase({ url }).catch((failure) => failure);
  expect(error).toBeInstanceOf(DatabaseOpenError);
  expect(error.message).toContain('must look like postgres://');
  expect(error.message).not.toContain('hunter2');
});

it.each([
  ['a refused connection', { code: 'ECONNREFUSED' }, true],
  ['a full disk', { code: '53100' }, true],
  ['a server that is shutting down', { code: '57P01' }, true],
  ['a cut connection', new Error('Connection terminated unexpectedly'), true],
  ['a broken constraint', { code: '23505' }, false],
  ['a bug', new TypeError('x is not a function'), false],
])('knows whether %s is worth a retry', (_what, error, isAway) => {
  expect(isDatabaseAway(error)).toBe(isAway);
});
