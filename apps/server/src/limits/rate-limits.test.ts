import type { Settings } from '../settings';
import { RateLimits } from './rate-limits';

const LEVIES = { points: 10, duration: 3600, what: 'levies an hour' };

it("holds each user to a game's own limit, with heavy work counted many times", async () => {
  const limits = new RateLimits({ rateLimit: 50 } as Settings);
  await limits.count(LEVIES, 'livia', 10);
  await limits.count(LEVIES, 'cato');
  const refusal = { code: 'too-fast', message: expect.stringContaining('10 levies an hour') };
  await expect(limits.count(LEVIES, 'livia')).rejects.toMatchObject(refusal);
});

it('lifts it with all the others', async () => {
  const limits = new RateLimits({ rateLimit: 0 } as Settings);
  await expect(limits.count(LEVIES, 'livia', 11)).resolves.toBeUndefined();
});
