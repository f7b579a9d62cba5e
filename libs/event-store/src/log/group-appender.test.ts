import { randomUUID } from 'node:crypto';
import { writeFence } from '../damage/fences';
import { moves, play, startRace, useStore } from '../testing/races';
import { describeOnBothDatabases } from '../testing/scratch';
import { GroupAppender } from './group-appender';

const GATE = `SELECT id FROM sound WHERE (terms ->> 'open')::boolean
  AND version = (SELECT max(version) FROM events WHERE stream_id = sound.id)`;

describeOnBothDatabases('appending in groups', (makeScratch) => {
  const store = useStore(makeScratch);
  afterEach(() => jest.restoreAllMocks());

  async function racer() {
    const { stream, position: after } = await startRace(store());
    const { entries } = moves(stream, after, 2);
    const receipt = { id: randomUUID(), digest: 'digest', reply: { version: 3 } };
    return { stream, streamId: stream.id, after, entries, receipt, terms: { open: true } };
  }

  const racers = async (count) => Promise.all(Array.from({ length: count }, racer));
  const heads = (all) => Promise.all(all.map(async ({ stream }) => (await store().head(stream)).version));

  function appendAll(all) {
    const appender = new GroupAppender(store().manager, GATE);
    return Promise.all(all.map((each) => appender.append(each)));
  }

  it('writes those that come together in one statement, each with its receipt', async () => {
    const all = await racers(5);
    const statements = jest.spyOn(store().manager.dataSource, 'createQueryRunner');
    expect(await appendAll(all)).toEqual([true, true, true, true, true]);
    expect(statements).toHaveBeenCalledTimes(1);
    for (const { stream, entries, receipt } of all) {
      expect(await store().read(stream, 1, 3)).toEqual(entries);
      expect(await store().findReceipt(stream, receipt.id)).toMatchObject(receipt);
    }
  });

  it('passes over those that are stale, repeated, fenced or shut out, and appends the rest', async () => {
    const [stale, forked, repeated, fenced, shut, sound] = await racers(6);
    await play(store(), stale.stream, stale.after);
    forked.after = { ...forked.after, hash: 'of another history' };
    await store().manager.query(`INSERT INTO commands VALUES ($1, $2, '', '{}')`, [
      repeated.streamId,
      repeated.receipt.id,
    ]);
    await writeFence(store().manager, fenced.streamId, { damagedAt: 1, soundThrough: 0, reason: 'Torn.' });
    shut.terms = { open: false };

    const all = [stale, forked, repeated, fenced, shut, sound];
    expect(await appendAll(all)).toEqual([false, false, false, false, false, true]);
    expect(await heads([stale, forked, repeated, shut, sound])).toEqual([2, 1, 1, 1, 3]);
  });

  it('sends each on its own way if the statement fails', async () => {
    const [poisoned, sound] = await racers(2);
    poisoned.receipt.id = 'no uuid';
    expect(await appendAll([poisoned, sound])).toEqual([false, false]);
    expect(await heads([poisoned, sound])).toEqual([1, 1]);
  });

  it('rejects while the database is away, since the fate of a commit is then unknown', async () => {
    const all = await racers(1);
    jest
      .spyOn(store().manager.dataSource.driver, 'obtainMasterConnection')
      .mockRejectedValueOnce(new Error('Connection terminated'));
    await expect(appendAll(all)).rejects.toThrow('Connection terminated');
  });
});
