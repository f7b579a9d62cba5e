import { useMutation } from '@tanstack/react-query';
import { useEffect, useRef, useState } from 'react';
import type { Findings, Word } from './messages';

type Source = (signal: AbortSignal) => Promise<Blob>;

export interface Verification {
  /** Abandons any that is under way, as leaving the page does. */
  readonly start: (source: Source) => void;
  readonly running: boolean;
  /** From 0 to 1, once the log is at hand. */
  readonly share?: number;
  readonly findings?: Findings;
  readonly error: Error | null;
}

export function useVerification(): Verification {
  const [share, setShare] = useState<number>();
  const underWay = useRef<AbortController>(undefined);
  useEffect(() => () => underWay.current?.abort(), []);

  const { mutate, isPending, data, error } = useMutation({
    async mutationFn(source: Source) {
      underWay.current?.abort();
      const { signal } = (underWay.current = new AbortController());
      setShare(undefined);
      return verifyInWorker(await source(signal), setShare, signal);
    },
  });
  return { start: mutate, running: isPending, share, findings: data, error };
}

function verifyInWorker(
  log: Blob,
  onProgress: (share: number) => void,
  signal: AbortSignal,
): Promise<Findings> {
  signal.throwIfAborted();
  const worker = new Worker(new URL('./verify.worker.ts', import.meta.url), { type: 'module' });
  return new Promise<Findings>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<Word>) =>
      'share' in data ? onProgress(data.share) : resolve(data.findings);
    worker.onerror = (event) => {
      event.preventDefault();
      reject(new Error('The log could not be read to its end, so nothing is known of it. Try again.'));
    };
    signal.addEventListener('abort', () => reject(new Error('The check was abandoned.')));
    worker.postMessage(log);
  }).finally(() => worker.terminate());
}
