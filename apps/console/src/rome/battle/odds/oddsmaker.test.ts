import { Oddsmaker } from './oddsmaker';

let asked;

/** Answers with the seed, but fails on the seed "broken". */
class EchoingWorker {
  postMessage({ seed }) {
    asked.push(seed);
    setImmediate(() => (seed === 'broken' ? this.onerror() : this.onmessage({ data: seed })));
  }
  terminate() {}
}

beforeEach(() => {
  asked = [];
  globalThis.Worker = EchoingWorker;
});

it('spends nothing on the targets that the pointer only passed over', async () => {
  const oddsmaker = new Oddsmaker();
  const pointings = ['first', 'passed', 'passed too', 'last'].map((seed) => {
    const pointer = new AbortController();
    return { pointer, odds: oddsmaker.reckon({ seed }, pointer.signal) };
  });
  pointings[1].pointer.abort();
  pointings[2].pointer.abort();

  const answers = await Promise.allSettled(pointings.map(({ odds }) => odds));
  expect(answers.map(({ value }) => value)).toEqual(['first', undefined, undefined, 'last']);
  expect(asked).toEqual(['first', 'last']);
});

it('goes on after its worker has failed', async () => {
  const oddsmaker = new Oddsmaker();
  const { signal } = new AbortController();
  await expect(oddsmaker.reckon({ seed: 'broken' }, signal)).rejects.toThrow('could not be reckoned');
  await expect(oddsmaker.reckon({ seed: 'sound' }, signal)).resolves.toBe('sound');
});
