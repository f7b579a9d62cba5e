import { hashOf } from '@annales/engine';
import { race } from '@annales/engine/testing';
import { createHash } from 'node:crypto';
import { EventStore } from '../event-store';
import { moves, play, startRace, useStore } from '../testing/races';
import { describeOnBothDatabases } from '../testing/scratch';
import { tamper } from '../testing/tamper';
import { auditStream } from './audit';

describeOnBothDatabases('damage', (makeScratch) => {
  const store = useStore(makeScratch);
  const sql = (text, ...parameters) => store().manager.query(text, parameters);
  const spoil = (stream, change, version) =>
    tamper(store().manager, `${change} WHERE stream_id = '${stream.id}' AND version = ${version}`);
  const fencedAt = (damagedAt, soundThrough) => ({ damage: { damagedAt, soundThrough } });

  async function raceTo(version: number) {
    const { stream, position } = await startRace(store());
    return {
      stream: { ...stream, reached: version },
      position: await play(store(), stream, position, version - 1),
    };
  }

  it.each([
    [`UPDATE events SET data = '{"side":"hare","by":60}'`, 5, 'does not match its hash'],
    [`UPDATE events SET data = 'null'`, 5, 'does not match its hash'],
    [`UPDATE events SET data = '{"by":1e999}'`, 5, 'cannot be read'],
    [`UPDATE events SET cause = NULL`, 5, 'does not match its hash'],
    [`UPDATE events SET hash = 'x'`, 9, 'does not match its hash'],
    ['DELETE FROM events', 1, 'is missing'],
    ['DELETE FROM events', 5, 'is missing'],
    ['DELETE FROM events', 9, 'is missing'],
  ])('by %s at version %i fences the stream off there, and no other', async (change, version, reason) => {
    const [{ stream }, other] = [await raceTo(9), await raceTo(9)];
    await spoil(stream, change, version);
    const onFenced = jest.fn();
    const watched = new EventStore(store().manager, onFenced);

    const damage = { damagedAt: version, soundThrough: version - 1, reason: `Event ${version} ${reason}.` };
    await expect(watched.read(stream, 0, 9)).rejects.toMatchObject({ damage });
    await expect(watched.head(stream)).rejects.toMatchObject({ damage });
    await expect(watched.fork(stream, version)).rejects.toMatchObject({ damage });
    expect(onFenced).toHaveBeenCalledTimes(1);
    expect((await watched.positionAt(stream, version - 1)).version).toBe(version - 1);
    expect(await watched.positionAt(other.stream, 9)).toEqual(other.position);
  });

  it('is traced to the first bad event, whichever is met', async () => {
    const { stream } = await raceTo(9);
    for (const version of [3, 8]) await spoil(stream, `UPDATE events SET type = 'Forged'`, version);
    await expect(store().read(stream, 6, 9)).rejects.toMatchObject(fencedAt(3, 2));
  });

  it('in the middle of a command leaves the stream sound to the end of the one before', async () => {
    const { stream, position } = await raceTo(3);
    const whispers = Array(4).fill({ type: 'Whispered', data: { side: 'hare' } });
    await play(
      store(),
      { ...stream, rules: { ...race, decide: () => ({ ok: true, events: whispers }) } },
      position,
    );
    await spoil(stream, 'DELETE FROM events', 6);
    await expect(store().positionAt(stream, 7)).rejects.toMatchObject(fencedAt(6, 3));
  });

  it('stays fenced off when the transaction that met it rolls back', async () => {
    const { stream } = await raceTo(9);
    await spoil(stream, 'DELETE FROM events', 4);
    await new Promise((fenced) => {
      const reading = new EventStore(store().manager, fenced).transaction((inner) =>
        inner.read(stream, 0, 9),
      );
      reading.catch(() => undefined);
    });
    await expect(store().head(stream)).rejects.toMatchObject(fencedAt(4, 3));
  });

  it('is not what an event from a newer version is', async () => {
    const { stream, position } = await raceTo(2);
    const fields = { ...moves(stream, position).entries[0], schema: 2 };
    const entries = [{ ...fields, hash: hashOf(position.hash, fields) }];
    await store().append(stream, { entries, position: { ...position, version: 3 } });
    await expect(store().positionAt(stream, 3)).rejects.toThrow('newer version');
    await expect(auditStream(store(), stream)).rejects.toThrow('newer version');
    expect((await store().head(stream)).version).toBe(3);
  });

  describe('an audit', () => {
    it('finds a roll that was changed and hashed again', async () => {
      const { stream } = await raceTo(9);
      const [before, last] = await store().read(stream, 7, 9);
      const data = { ...last.data, by: 60 };
      const hash = hashOf(before.hash, { ...last, data });
      await spoil(stream, `UPDATE events SET data = '${JSON.stringify(data)}', hash = '${hash}'`, 9);
      await expect(auditStream(store(), stream)).rejects.toMatchObject(fencedAt(9, 8));
    });

    it('lifts the fence once the event has been put right', async () => {
      const { stream, position } = await raceTo(9);
      await spoil(stream, `UPDATE events SET type = 'Forged'`, 4);
      await expect(auditStream(store(), stream)).rejects.toMatchObject(fencedAt(4, 3));
      await spoil(stream, `UPDATE events SET type = 'Advanced'`, 4);
      await auditStream(store(), stream);
      expect(await store().positionAt(stream, 9)).toEqual(position);
    });

    it('mends a snapshot that passes for good', async () => {
      const { stream, position } = await raceTo(120);
      await store().snapshot(stream, { ...position, state: { ...position.state, moves: 0 } });
      expect(await auditStream(store(), stream)).toEqual([120]);
      expect(await auditStream(store(), stream)).toEqual([]);
      expect(await store().positionAt(stream, 120)).toEqual(position);
    });
  });

  it("passes over a snapshot whose hash is not its event's, and makes it again", async () => {
    const [{ stream, position }, other] = [await raceTo(120), await raceTo(120)];
    await store().snapshot(stream, other.position);
    expect(await store().positionAt(stream, 120)).toEqual(position);
    const checksum = createHash('sha256').update(JSON.stringify(position)).digest('hex');
    expect(
      await sql('SELECT checksum FROM snapshots WHERE stream_id = $1 AND version = 120', stream.id),
    ).toEqual([{ checksum }]);
  });
});
