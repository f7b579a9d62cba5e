import { performance } from 'node:perf_hooks';
import { Leeway } from './leeway';

/** Resolves to how many times it looked at the main thread, which is as busy at each look as it is told. */
async function looksAt(perSecond: number, ...utilizations: number[]) {
  let looks = 0;
  const reading = (before) => ({ utilization: before ? utilizations[looks++] : 0 });
  const spy = jest.spyOn(performance, 'eventLoopUtilization').mockImplementation(reading as never);
  await new Leeway({ perSecond } as never).turn();
  spy.mockRestore();
  return looks;
}

it('holds nothing up while few are being served', async () => {
  expect(await looksAt(99, 1)).toBe(0);
});

it('waits for a spare moment while a crowd is', async () => {
  expect(await looksAt(100, 0.9, 0.8, 0.3, 0.9)).toBe(3);
});

it('goes on after a tenth of a second, if none comes', async () => {
  expect(await looksAt(5000, ...Array(20).fill(1))).toBe(5);
});
