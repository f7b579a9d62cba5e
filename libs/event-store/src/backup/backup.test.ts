import { execFileSync } from 'node:child_process';
import { createWriteStream, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { connect, openDatabase } from '../database/database';
import { EventStore } from '../event-store';
import { play, startRace } from '../testing/races';
import { describeOnPostgres, scratchDatabase, scratchEmbedded, scratchFolder } from '../testing/scratch';
import { restoreBackup } from './restore-backup';
import { backUpDatabase } from './write-backup';

function migration(name: string, up: string, down: string) {
  class Migration {
    name = name;
    up = (runner) => runner.query(up);
    down = (runner) => runner.query(down);
  }
  return { entities: [], migrations: [Migration] };
}

const NOTES = migration(
  'CreateNotes1798000009000',
  `CREATE TABLE notes (id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY, parent bigint REFERENCES notes,
     body json, at timestamptz, tags text[], weight float8, raw bytea)`,
  'DROP TABLE notes',
);
const RENAMED = migration(
  'RenameBody1798000009001',
  'ALTER TABLE notes RENAME body TO words',
  'ALTER TABLE notes RENAME words TO body',
);
const BROKEN = migration('Broken1798000009002', 'SELECT 1 / 0', '');
const ODD_JSON = '{"z": 1.50,  "a":"\\u0000 \\ud800 日本 🏛",\n"z":12345678901234567890}';

const scratches = [];
afterAll(() => Promise.all(scratches.map((scratch) => scratch.discard())));

async function place(makeScratch) {
  scratches.push(await makeScratch());
  return scratches.at(-1).location;
}

async function ask(location, statement: string) {
  const database = await connect(location, []);
  return database.dataSource.query(statement).finally(() => database.close());
}

let folder: string;
let path: string;
let lines: string[];
const restore = (location, more = {}) =>
  restoreBackup({ path, location, schemas: [NOTES], overwrite: false, ...more });
const linesIn = (file) => gunzipSync(readFileSync(file)).toString().trimEnd().split('\n');

async function backUp(location) {
  const file = join(folder, `backup-${scratches.length}`);
  await backUpDatabase(location, createWriteStream(file));
  return file;
}

beforeAll(async () => {
  ({ folder } = await place(scratchFolder));
  const source = await place(scratchEmbedded);
  const database = await openDatabase(source, [NOTES]);
  const store = new EventStore(database.dataSource.manager);
  const { stream, position } = await startRace(store);
  await play(store, stream, position, 450);
  await store.manager.query(
    `INSERT INTO notes (parent, body, at, tags, weight, raw) VALUES
       (2, $1::text::json, '2031-03-30 01:02:03.456789+05', '{"a,b",NULL,"\\"c"}', 0.1::float8 + 0.2, '\\x00ff'),
       (NULL, 'null', NULL, NULL, NULL, NULL)`,
    [ODD_JSON],
  );
  await store.manager.query(`SELECT setval('notes_id_seq', 9007199254740993)`);
  await database.close();
  path = await backUp(source);
  lines = linesIn(path);
});

it('opens with the format, its version and the migrations, and holds values as exact text', () => {
  expect(JSON.parse(lines[0])).toMatchObject({
    format: 'annales-backup',
    formatVersion: 1,
    migrations: expect.arrayContaining(['CreateEventStore1798000000000', 'CreateNotes1798000009000']),
  });
  expect(lines.map((line) => JSON.parse(line))).toEqual(
    expect.arrayContaining([
      [
        '1',
        '2',
        ODD_JSON,
        '2031-03-29 20:02:03.456789+00',
        '{"a,b",NULL,"\\"c"}',
        '0.30000000000000004',
        '\\x00ff',
      ],
      ['2', null, 'null', null, null, null, null],
      { sequence: 'notes_id_seq', value: '9007199254740993', called: true },
    ]),
  );
});

describeOnPostgres('a backup', () => {
  it('goes from the embedded database to a server and back unchanged', async () => {
    const [server, embedded] = [await place(scratchDatabase), await place(scratchEmbedded)];
    await restore(server);
    await restore(embedded, { path: await backUp(server) });
    const contents = (all) => all.slice(1, -1).sort();
    expect(contents(linesIn(await backUp(embedded)))).toEqual(contents(lines));
  });

  it('leaves alone the tables that share its database', async () => {
    const server = await place(scratchDatabase);
    await ask(server, `CREATE TABLE guests (id serial); INSERT INTO guests DEFAULT VALUES`);
    await restore(server);
    const again = await restore(server, { path: await backUp(server), overwrite: true });
    expect(again.skipped).toEqual(['guests']);
    expect(await ask(server, 'SELECT id FROM guests')).toEqual([{ id: 1 }]);
  });
});

it('migrates an older backup on, never overwrites unasked, and changes nothing if it fails', async () => {
  const target = await place(scratchEmbedded);
  expect((await restore(target, { schemas: [NOTES, RENAMED] })).rows).toMatchObject({
    events: 451,
    notes: 2,
  });
  await ask(target, `INSERT INTO notes (words) VALUES ('"mine"')`);

  await expect(restore(target, { schemas: [NOTES, RENAMED] })).rejects.toThrow('--overwrite');
  await expect(restore(target, { schemas: [NOTES, RENAMED, BROKEN], overwrite: true })).rejects.toThrow(
    'division by zero',
  );
  expect(await ask(target, 'SELECT id, words::text FROM notes ORDER BY notes.id')).toEqual([
    { id: '1', words: ODD_JSON },
    { id: '2', words: 'null' },
    { id: '9007199254740994', words: '"mine"' },
  ]);

  await restore(target, { schemas: [NOTES, RENAMED], overwrite: true });
  expect(await ask(target, 'SELECT id FROM notes')).toHaveLength(2);
  await expect(ask(target, 'INSERT INTO notes (parent) VALUES (77)')).rejects.toThrow('foreign key');
});

describe('a bad file is refused before a data folder is made', () => {
  const packed = (changed: string[]) => gzipSync(`${changed.join('\n')}\n`);
  const flipped = (bytes: Buffer, at: number) => bytes.map((byte, index) => (index === at ? ~byte : byte));

  it.each([
    ['nothing', () => '', 'is empty'],
    ['a log', () => '{"format":"annales-log","formatVersion":1}\n', 'not an Annales backup'],
    ['a picture', () => Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0xff]), 'not an Annales backup'],
    ['half of the gzip', () => readFileSync(path).subarray(0, 5000), 'cut short'],
    ['half a line', () => lines.join('\n').slice(0, -100), 'cut short'],
    ['no trailer', () => packed(lines.slice(0, -1)), 'cut short'],
    ['a flipped byte', () => flipped(readFileSync(path), 9000), 'changed or damaged'],
    ['an edited row', () => packed(lines.map((line) => line.replace('hare', 'fox'))), 'checksum'],
    ['a row less', () => packed(lines.toSpliced(9, 1)), 'checksum'],
    ['a broken line', () => packed(lines.with(9, '[')), 'line 10 cannot be read'],
    ['two backups', () => packed([...lines, ...lines]), 'after its end'],
    ['a newer format', () => packed(['{"format":"annales-backup","formatVersion":2}']), 'newer version'],
    ['a newer schema', () => readFileSync(path), 'newer version'],
  ])('%s', async (_name, content, cause) => {
    const [bad, data] = [join(folder, 'bad'), join(folder, 'data')];
    writeFileSync(bad, content());
    await expect(restore({ folder: data }, { path: bad, schemas: [] })).rejects.toThrow(cause);
    expect(existsSync(data)).toBe(false);
  });

  it('a pipe', async () => {
    const pipe = join(folder, 'pipe');
    execFileSync('mkfifo', [pipe]);
    await expect(restore({ folder: join(folder, 'data') }, { path: pipe })).rejects.toThrow('through a pipe');
  });
});
