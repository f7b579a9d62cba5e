import { BEFORE_THE_START, fold, hashOf } from '@annales/engine';
import { race } from '@annales/engine/testing';
import { randomUUID } from 'node:crypto';
import { LostRace } from './log/append';
import { StateCache } from './snapshots/state-cache';
import { moves, play, startRace, useStore } from './testing/races';
import { describeOnBothDatabases } from './testing/scratch';

describeOnBothDatabases('the event store', (makeScratch) => {
  const store = useStore(makeScratch);
  const sql = (text, ...parameters) => store().manager.query(text, parameters);
  const receipt = (id = randomUUID()) => ({ id, digest: 'digest', reply: { version: 2 } });

  async function longRace(steps: number, movesEach: number) {
    const started = await startRace(store());
    let { position } = started;
    for (let step = 0; step < steps; step++)
      position = await play(store(), started.stream, position, movesEach);
    return { stream: started.stream, position };
  }

  async function snapshotVersions({ id }) {
    const rows = await sql('SELECT version FROM snapshots WHERE stream_id = $1 ORDER BY version', id);
    return rows.map(({ version }) => version);
  }

  describe('appending', () => {
    it('reads entries back as they were hashed, whatever their text and numbers', async () => {
      const stream = await store().createStream(race);
      const data = {
        z: 'nul \0, half \ud800, "quote" \\ 日本 🏛',
        a: [1e21, 0.1 + 0.2, 5e-324, null],
        10: {},
      };
      const fields = { version: 1, type: 'Odd', data, schema: 1 };
      const entry = { ...fields, hash: hashOf('', fields) };
      await store().append(stream, { entries: [entry], position: { ...BEFORE_THE_START, version: 1 } });

      const [read] = await store().read(stream, 0, 1);
      expect(JSON.stringify(read)).toBe(JSON.stringify(entry));
      expect(hashOf('', read)).toBe(entry.hash);
    });

    it('keeps the chain of a played game, causes included', async () => {
      const { stream, position } = await longRace(1, 20);
      const entries = await store().read(stream, 0, 21);
      expect(entries.reduce((previous, entry) => hashOf(previous, entry), '')).toBe(position.hash);
    });

    it('lets exactly one of several writers have a version', async () => {
      const { stream, position } = await startRace(store());
      const receipts = Array.from({ length: 6 }, () => receipt());
      const tries = receipts.map((each, index) =>
        store().append(stream, moves(stream, position, index + 1), each),
      );
      const results = await Promise.allSettled(tries);

      const winner = results.findIndex(({ status }) => status === 'fulfilled');
      const losses = results.filter(
        (result) => result.status === 'rejected' && result.reason instanceof LostRace,
      );
      expect(losses).toHaveLength(5);
      expect((await store().head(stream)).version).toBe(2 + winner);
      expect(await sql('SELECT id FROM commands WHERE stream_id = $1', stream.id)).toEqual([
        { id: receipts[winner].id },
      ]);
    });

    it('keeps a receipt, and appends nothing more under its id', async () => {
      const { stream, position } = await startRace(store());
      const first = moves(stream, position);
      const kept = receipt();
      await store().append(stream, first, kept);

      await expect(store().append(stream, moves(stream, first.position), kept)).rejects.toThrow(LostRace);
      expect((await store().head(stream)).version).toBe(2);
      expect(await store().findReceipt(stream, kept.id)).toMatchObject(kept);
    });

    it('refuses to leave a gap', async () => {
      const { stream, position } = await startRace(store());
      const skipping = moves(stream, moves(stream, position).position);
      await expect(store().append(stream, skipping)).rejects.toThrow(LostRace);
    });

    it('rolls back with its transaction, and takes no other transaction with it', async () => {
      const races = await Promise.all(Array.from({ length: 10 }, () => startRace(store())));
      await Promise.allSettled(
        races.map(({ stream, position }, index) =>
          store().transaction(async (inner) => {
            await inner.append(stream, moves(stream, position));
            if (index % 2 === 0) throw new Error('Changed my mind.');
          }),
        ),
      );
      const heads = await Promise.all(races.map(({ stream }) => store().head(stream)));
      expect(heads.map(({ version }) => version)).toEqual([1, 2, 1, 2, 1, 2, 1, 2, 1, 2]);
    });

    it.each([
      `UPDATE events SET type = 'Forged'`,
      'DELETE FROM events',
      'TRUNCATE events',
      'TRUNCATE streams CASCADE',
    ])('has the database refuse: %s', async (statement) => {
      const { stream, entries } = await startRace(store());
      await expect(sql(statement)).rejects.toThrow('append-only');
      expect(await store().read(stream, 0, 1)).toEqual(entries);
    });
  });

  it('reads in pages that end between commands', async () => {
    const { stream: started, position } = await startRace(store());
    const whisper = { type: 'Whispered', data: { side: 'hare' } };
    const stream = {
      ...started,
      rules: { ...race, decide: () => ({ ok: true, events: Array(700).fill(whisper) }) },
    };
    await play(store(), stream, position, 3);

    const ends = [];
    for await (const page of store().pages(stream, 0, 2101)) ends.push(page.at(-1).version);
    expect(ends).toEqual([1401, 2101]);
  });

  it('forks a stream up to a version, under a new secret', async () => {
    const { stream } = await longRace(5, 50);
    const fork = await store().fork(stream, 160);
    expect(fork.secret).not.toBe(stream.secret);
    expect(await store().read(fork, 0, 251)).toEqual(await store().read(stream, 0, 160));
    expect(await snapshotVersions(fork)).toEqual([101]);
  });

  describe('snapshots', () => {
    it('are taken as each hundredth event goes by, and give what a fold from the start gives', async () => {
      const { stream } = await longRace(8, 40);
      expect(await snapshotVersions(stream)).toEqual([121, 201, 321]);
      for (const version of [0, 1, 120, 121, 122, 320, 321]) {
        const folded = fold(race, BEFORE_THE_START, await store().read(stream, 0, version));
        expect(JSON.stringify(await store().positionAt(stream, version))).toBe(JSON.stringify(folded));
      }
    });

    it('spare the reader all but the tail', async () => {
      const { stream } = await longRace(7, 40);
      const evolve = jest.fn(race.evolve);
      await store().positionAt({ ...stream, rules: { ...race, evolve } }, 281);
      expect(evolve).toHaveBeenCalledTimes(80);
    });

    it.each([`left(position, 30)`, `replace(position, 'hare', 'fox')`])(
      'give way to events if spoilt by %s',
      async (spoilt) => {
        const { stream, position } = await longRace(5, 50);
        await sql(`UPDATE snapshots SET position = ${spoilt} WHERE stream_id = $1`, stream.id);
        expect(await store().positionAt(stream, 251)).toEqual(position);
      },
    );

    it('are retired by a new state version, and made again by the first reader', async () => {
      const { stream } = await longRace(5, 50);
      const evolve = jest.fn(race.evolve);
      const upgraded = { ...stream, rules: { ...race, evolve, stateVersion: 2 } };
      await store().positionAt(upgraded, 251);
      expect(evolve).toHaveBeenCalledTimes(251);
      await store().positionAt(upgraded, 101);
      await store().positionAt(upgraded, 201);
      expect(evolve).toHaveBeenCalledTimes(251);
    });
  });

  describe('the state cache', () => {
    it('serves the same position until another writer moves the head', async () => {
      const { stream, position } = await startRace(store());
      const cache = new StateCache(store(), 10);
      expect(await cache.current(stream)).toBe(await cache.current(stream));
      const moved = await play(store(), stream, position, 3);
      expect(await cache.current(stream)).toEqual(moved);
    });

    it('does not trust a position that the log does not hold', async () => {
      const { stream, position } = await startRace(store());
      const cache = new StateCache(store(), 10);
      cache.advance(stream, moves(stream, position, 1, 'Step').position);
      const committed = await play(store(), stream, position);
      expect(await cache.current(stream)).toEqual(committed);
    });
  });
});
