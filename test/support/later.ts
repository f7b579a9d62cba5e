/** Runs something as if this many milliseconds had passed, for a server in this process. */
export async function later<Result>(ms: number, act: () => Promise<Result>) {
  const now = Date.now;
  const clock = jest.spyOn(Date, 'now').mockImplementation(() => now() + ms);
  try {
    return await act();
  } finally {
    clock.mockRestore();
  }
}

export const MINUTE = 60_000;
export const DAY = 24 * 60 * MINUTE;
