import { GAMES } from '@annales/games';
import { tasksFor } from './tasks';

const { convert } = tasksFor(GAMES);

it('converts a saved game whose messages speak of our own format', () => {
  const state = { units: { FRANCE: ['A PAR'] }, centers: { FRANCE: ['PAR'] } };
  const phases = [{ name: 'S1901M', state, messages: ['Send me the "annales-log" file'] }];
  expect(convert(Buffer.from(JSON.stringify({ phases }))).value).toContain('"game":"diplomacy"');
});

it('leaves a log of ours, however faulty, to the verifier', () => {
  expect(convert(Buffer.from('{"format":"annales-log","formatVersion":9}\n{'))).toBeUndefined();
});
