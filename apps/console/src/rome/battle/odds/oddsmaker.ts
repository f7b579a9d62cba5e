import type { Battle, Odds } from '@annales/rome';

export interface OddsRequest {
  readonly battle: Battle;
  readonly runs: number;
  readonly seed: string;
}

/** A worker that is given one request at a time, so that those abandoned while they wait cost nothing. */
export class Oddsmaker {
  private worker?: Worker;
  private idle: Promise<unknown> = Promise.resolve();

  reckon(request: OddsRequest, signal: AbortSignal): Promise<Odds> {
    const odds = this.idle.then(() => {
      signal.throwIfAborted();
      return this.ask(request);
    });
    this.idle = odds.catch(() => undefined);
    return odds;
  }

  private ask(request: OddsRequest): Promise<Odds> {
    const worker = (this.worker ??= new Worker(new URL('./odds.worker.ts', import.meta.url), {
      type: 'module',
    }));
    return new Promise((resolve, reject) => {
      worker.onmessage = ({ data }: MessageEvent<Odds>) => resolve(data);
      worker.onerror = () => {
        worker.terminate();
        this.worker = undefined;
        reject(new Error('The odds could not be reckoned.'));
      };
      worker.postMessage(request);
    });
  }
}
