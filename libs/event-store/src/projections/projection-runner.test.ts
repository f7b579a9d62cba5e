import { Column, Entity, PrimaryColumn } from 'typeorm';
import { play, startRace, useStore } from '../testing/races';
import { describeOnBothDatabases } from '../testing/scratch';
import { ProjectionRunner } from './projection-runner';

@Entity('strides')
class Stride {
  @PrimaryColumn('uuid') streamId: string;
  @PrimaryColumn('integer') version: number;
  @Column('integer') squares: number;
}

class CreateStrides {
  name = 'CreateStrides1798000000099';
  up = (runner) =>
    runner.query(
      'CREATE TABLE strides ("streamId" uuid, version int, squares int, PRIMARY KEY ("streamId", version))',
    );
  down = (runner) => runner.query('DROP TABLE strides');
}

/** A plain insert, so that an event that is projected twice fails. */
const strides = {
  name: 'strides',
  game: 'race',
  tables: [Stride],
  async apply(manager, { streamId, commands }) {
    const rows = commands
      .flat()
      .map(({ event }) => ({ streamId, version: event.version, squares: event.data.by ?? 0 }));
    await manager.insert(Stride, rows);
  },
};

describeOnBothDatabases('the projection runner', (makeScratch) => {
  const store = useStore(makeScratch, [{ entities: [Stride], migrations: [CreateStrides] }]);
  const projected = ({ id }) => store().manager.sum(Stride, 'squares', { streamId: id });
  const squaresRun = ({ state }) => state.scores.hare + state.scores.tortoise;

  async function raceOf(count: number) {
    const { stream, position } = await startRace(store());
    return { stream, position: await play(store(), stream, position, count) };
  }

  it('projects each event once, even when several nodes catch up together', async () => {
    const { stream, position } = await raceOf(2500);
    const nodes = [1, 2, 3].map(() => new ProjectionRunner(store(), [strides]));
    await Promise.all(nodes.map((node) => node.catchUp(stream)));
    expect(await projected(stream)).toBe(squaresRun(position));

    const later = await play(store(), stream, position, 30);
    await Promise.all(nodes.map((node) => node.catchUp(stream)));
    expect(await projected(stream)).toBe(squaresRun(later));
  });

  it('gives a projection the states on either side of a batch', async () => {
    const { stream, position } = await raceOf(3);
    const apply = jest.fn();
    const runner = new ProjectionRunner(store(), [{ ...strides, apply }]);
    await runner.catchUp(stream);
    const later = await play(store(), stream, position, 2);
    await runner.catchUp(stream);

    expect(
      apply.mock.calls.map(([, { before, after, commands }]) => [before, after, commands.length]),
    ).toEqual([
      [undefined, position.state, 4],
      [position.state, later.state, 2],
    ]);
  });

  it('starts a new projection from the first event, and leaves those of other games alone', async () => {
    const { stream, position } = await raceOf(10);
    const older = { name: 'older', game: 'race', tables: [], apply: jest.fn() };
    const foreign = { name: 'foreign', game: 'chess', tables: [], apply: jest.fn() };
    await new ProjectionRunner(store(), [older]).catchUp(stream);
    await new ProjectionRunner(store(), [older, strides, foreign]).catchUp(stream);

    expect(await projected(stream)).toBe(squaresRun(position));
    expect(older.apply).toHaveBeenCalledTimes(1);
    expect(foreign.apply).not.toHaveBeenCalled();
  });

  it('keeps neither the rows nor the checkpoint of a batch that fails', async () => {
    const { stream, position } = await raceOf(10);
    const failing = {
      name: 'failing',
      game: 'race',
      tables: [],
      apply: () => Promise.reject(new Error('No.')),
    };
    await expect(new ProjectionRunner(store(), [strides, failing]).catchUp(stream)).rejects.toThrow('No.');
    expect(await projected(stream)).toBeNull();

    await new ProjectionRunner(store(), [strides]).catchUp(stream);
    expect(await projected(stream)).toBe(squaresRun(position));
  });

  it('rebuilds spoilt rows from the events', async () => {
    const { stream, position } = await raceOf(10);
    const runner = new ProjectionRunner(store(), [strides]);
    await runner.catchUp(stream);
    await store().manager.insert(Stride, { streamId: stream.id, version: 999, squares: 1000 });
    expect(await runner.rebuild(stream)).toEqual(['strides']);
    expect(await projected(stream)).toBe(squaresRun(position));
    expect(await runner.rebuild(stream)).toEqual([]);
  });

  it('leaves readers the whole projection at every page of a rebuild, and after one that fails', async () => {
    const { stream, position } = await raceOf(2500);
    const seen = [];
    let pagesLeft = 2;
    async function apply(manager, batch) {
      if (pagesLeft-- === 0) throw new Error('No.');
      await strides.apply(manager, batch);
      seen.push(await manager.sum(Stride, 'squares', { streamId: stream.id }));
    }
    await new ProjectionRunner(store(), [strides]).catchUp(stream);
    const runner = new ProjectionRunner(store(), [{ ...strides, apply }]);
    await expect(runner.rebuild(stream)).rejects.toThrow('No.');
    expect(await runner.rebuild(stream)).toEqual([]);
    expect([...seen, await projected(stream)]).toEqual(Array(6).fill(squaresRun(position)));
  });
});
