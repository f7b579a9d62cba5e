import { eventually } from '../../../test/support/eventually';
import { Arrears } from './arrears';

it('works oldest first, a few at a time, on the latest item of each stream', async () => {
  const rounds = [];
  const arrears = new Arrears(
    { delayMs: 0, restMs: 1, mostInARound: 2 },
    async (items) => void rounds.push(items),
  );
  for (const item of ['a1', 'b1', 'c1', 'd1', 'e1', 'b2', 'a2']) arrears.set(item[0], item);
  expect(arrears.take('d')).toBe('d1');
  await eventually(() => arrears.size === 0);
  expect(rounds).toEqual([['a1'], ['b2', 'c1'], ['e1', 'a2']]);
});

it('hands back what it has not done when it is closed, and takes no more', async () => {
  const work = jest.fn();
  const arrears = new Arrears({ delayMs: 60_000, restMs: 60_000, mostInARound: 2 }, work);
  arrears.set('a', 1);
  expect(await arrears.close()).toEqual([1]);
  arrears.set('b', 2);
  expect([arrears.size, work.mock.calls]).toEqual([0, []]);
});
