import type { advise, Campaign } from '@annales/rome';

export type Advice = ReturnType<typeof advise>;

/** A worker that has answered, kept so that the next question need not wait for one to load. */
let resting: Worker | undefined;

/** The move that the best computer player would make next. It is thought out off the main thread. */
export function askAdviser(campaign: Campaign): Promise<Advice> {
  const worker = resting ?? new Worker(new URL('./adviser.worker.ts', import.meta.url), { type: 'module' });
  resting = undefined;
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<Advice>) => {
      resting?.terminate();
      resting = worker;
      resolve(data);
    };
    worker.onerror = () => {
      worker.terminate();
      reject(new Error('The adviser could not be reached.'));
    };
    worker.postMessage(campaign);
  });
}
