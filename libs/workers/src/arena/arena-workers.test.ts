import { SOLDIER_SOURCES } from '@annales/arena/editor';
import { ArenaWorkers } from '.';
import { SMALL, soldierThat } from './testing/fights';

const workers = new ArenaWorkers(console.error);
afterAll(() => workers.close());

it('plays a series whose seeds each open their own battle', async () => {
  const request = { fighters: { red: soldierThat('null.sword;'), blue: 'easy' as const }, settings: SMALL };
  const { value: series } = await workers.series({ ...request, seed: 'run', battles: 3 });
  expect(series).toMatchObject({ battles: 3, blueWins: 3, errors: [{ team: 'red', line: 3 }] });
  expect(series.results.map(({ seed }) => seed)).toEqual(['run', 'run-2', 'run-3']);
  expect((await workers.battle({ ...request, seed: 'run-3' })).value.result).toEqual(series.results[2]);
});

it('refuses a series for a faulty soldier', async () => {
  const fighters = { red: 'easy' as const, blue: { source: 'export default (' } };
  expect(await workers.series({ fighters, settings: SMALL, seed: 'a', battles: 2 })).toMatchObject({
    code: 'bad-soldier',
  });
});

it('plays a bout on both sides, counting the steps of Smart too', async () => {
  const entry = soldierThat('for (let i = 0; i < 10000; i++);');
  const settings = { ...SMALL, soldiers: 6 };
  const { value: bout } = await workers.bout({ entry, rival: 'smart', seed: 'cup', settings, battles: 2 });
  expect(bout.results.map(({ winner }) => winner)).toEqual(['blue', 'red']);
  expect(bout).toMatchObject({ wins: 0, losses: 2 });
  expect(bout.rivalStepsPerTurn).toBeGreaterThan(0);
  expect(bout.stepsPerTurn).toBeGreaterThan(10_000);
});

it('gives a copy of Smart just as many wins as losses against it', async () => {
  const entry = { source: SOLDIER_SOURCES.smart };
  const { value: bout } = await workers.bout({
    entry,
    rival: 'smart',
    seed: 'cup',
    settings: SMALL,
    battles: 4,
  });
  expect(bout.results.map(({ seed }) => seed)).toEqual(['cup', 'cup', 'cup-2', 'cup-2']);
  expect(bout).toMatchObject({ wins: 2, losses: 2 });
});

it('stops a series when it is told to', async () => {
  const stop = new AbortController();
  const request = {
    fighters: { red: 'easy', blue: 'easy' } as const,
    settings: SMALL,
    seed: 'a',
    battles: 1000,
  };
  await expect(
    workers.series(request, { signal: stop.signal, onResult: () => stop.abort() }),
  ).rejects.toThrow('aborted');
});
