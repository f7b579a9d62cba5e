import { Column, Entity, PrimaryColumn } from 'typeorm';
import { eventually } from '../../../../test/support/eventually';
import { moves, play, startRace, useStore } from '../testing/races';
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

const strides = {
  name: 'strides',
  game: 'race',
  table: Stride,
  rowsOf: ({ commands }) =>
    commands.flat().map(({ event }) => ({ version: event.version, squares: event.data.by ?? 0 })),
};

const idle = (name, game = 'race') => ({ name, game, table: Stride, rowsOf: jest.fn(() => []) });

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
    const rowsOf = jest.fn(strides.rowsOf);
    const nodes = [1, 2, 3].map(() => new ProjectionRunner(store(), [{ ...strides, rowsOf }]));
    await Promise.all(nodes.map((node) => node.catchUp(stream)));
    expect(await projected(stream)).toBe(squaresRun(position));

    const later = await play(store(), stream, position, 30);
    await Promise.all(nodes.map((node) => node.catchUp(stream)));
    expect(await projected(stream)).toBe(squaresRun(later));
    expect(rowsOf.mock.results.flatMap(({ value }) => value)).toHaveLength(later.version);
  });

  it('gives a projection the states on either side of a batch', async () => {
    const { stream, position } = await raceOf(3);
    const rowsOf = jest.fn(() => []);
    const runner = new ProjectionRunner(store(), [{ ...strides, rowsOf }]);
    await runner.catchUp(stream);
    const later = await play(store(), stream, position, 2);
    await runner.catchUp(stream);

    expect(
      rowsOf.mock.calls.map(([{ before, after, commands }]) => [before, after, commands.length]),
    ).toEqual([
      [undefined, position.state, 4],
      [position.state, later.state, 2],
    ]);
  });

  it('starts a new projection from the first event, and leaves those of other games alone', async () => {
    const { stream, position } = await raceOf(10);
    const older = idle('older');
    const foreign = idle('foreign', 'chess');
    await new ProjectionRunner(store(), [older]).catchUp(stream);
    await new ProjectionRunner(store(), [older, strides, foreign]).catchUp(stream);

    expect(await projected(stream)).toBe(squaresRun(position));
    expect(older.rowsOf).toHaveBeenCalledTimes(1);
    expect(foreign.rowsOf).not.toHaveBeenCalled();
  });

  it('keeps neither the rows nor the checkpoint of a batch that fails', async () => {
    const { stream, position } = await raceOf(10);
    const failing = idle('failing');
    failing.rowsOf.mockImplementation(() => {
      throw new Error('No.');
    });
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
    function rowsOf(batch) {
      if (pagesLeft-- === 0) throw new Error('No.');
      seen.push(projected(stream));
      return strides.rowsOf(batch);
    }
    await new ProjectionRunner(store(), [strides]).catchUp(stream);
    const runner = new ProjectionRunner(store(), [{ ...strides, rowsOf }]);
    await expect(runner.rebuild(stream)).rejects.toThrow('No.');
    expect(await runner.rebuild(stream)).toEqual([]);
    expect(await Promise.all([...seen, projected(stream)])).toEqual(Array(6).fill(squaresRun(position)));
  });

  it('follows steps from memory, and reads the log only for what another node appended', async () => {
    const reader = store();
    const runner = new ProjectionRunner(reader, [strides]);
    const [alone, shared] = [await raceOf(1), await raceOf(1)];
    async function step(race) {
      const next = moves(race.stream, race.position, 2);
      await store().append(race.stream, next);
      runner.follow(race.stream, race.position, next);
      race.position = next.position;
    }
    for (const { stream } of [alone, shared]) await runner.catchUp(stream);
    const pages = jest.spyOn(reader, 'pages');
    for (const race of [alone, shared, alone]) await step(race);
    shared.position = await play(store(), shared.stream, shared.position, 3);
    await step(shared);

    for (const { stream, position } of [alone, shared]) {
      await eventually(async () => (await projected(stream)) === squaresRun(position));
    }
    await runner.close();
    expect(pages.mock.calls.map(([{ id }]) => id)).toEqual([shared.stream.id]);
  });
});
