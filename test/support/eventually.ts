import { setTimeout as sleep } from 'node:timers/promises';

const PATIENCE_MS = 100_000;

/** Asks again until the answer is truthy. */
export async function eventually<Answer>(ask: () => Promise<Answer> | Answer) {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(20)) {
    const answer = await ask();
    if (answer) return answer;
  }
  throw new Error(`This never came true: ${ask}`);
}
