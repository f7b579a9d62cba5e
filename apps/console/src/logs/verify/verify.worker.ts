import { verifyLog } from '@annales/engine/verify';
import { findGame } from '@annales/games';
import type { Word } from './messages';

const CHUNK_BYTES = 128 * 1024;

function say(word: Word): void {
  postMessage(word);
}

async function* chunksOf(log: Blob): AsyncGenerator<Uint8Array> {
  for (let start = 0; start < log.size; start += CHUNK_BYTES) {
    say({ share: start / log.size });
    yield new Uint8Array(await log.slice(start, start + CHUNK_BYTES).arrayBuffer());
  }
}

async function verify(log: Blob): Promise<void> {
  let hash = '';
  let commands = 0;
  const verdict = await verifyLog(chunksOf(log), {
    findGame,
    onEntry(entry) {
      hash = entry.hash;
      if (entry.cause) commands++;
    },
  });
  say({ findings: { verdict, hash, commands } });
}

// The page hears of a worker's errors, but not of its rejected promises.
addEventListener('message', ({ data }: MessageEvent<Blob>) => void verify(data).catch(reportError));
