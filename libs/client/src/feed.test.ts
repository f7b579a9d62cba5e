import fc from 'fast-check';
import { Feed } from './feed';

const range = (after: number, through: number) =>
  Array.from({ length: Math.max(0, through - after) }, (_, index) => after + index + 1);
const push = (after: number, through: number) => ({
  after,
  through,
  events: range(after, through).map((version) => ({ version, type: 'Moved', data: {} })),
});

function feedOf(log: { head: number }, pageSize = 100) {
  const heard: number[] = [];
  const readLog = jest.fn(async (after: number) => {
    const through = Math.min(log.head, after + pageSize);
    return { ...push(after, through), more: through < log.head };
  });
  const feed = new Feed(0, readLog, ({ events }) => heard.push(...events.map(({ version }) => version)));
  return { feed, heard, readLog };
}

describe('a feed', () => {
  it('reads nothing from the log while pushes follow on', async () => {
    const { feed, heard, readLog } = feedOf({ head: 5 });
    await feed.receive(push(0, 2));
    await feed.receive(push(2, 5));
    expect(heard).toEqual([1, 2, 3, 4, 5]);
    expect(readLog).not.toHaveBeenCalled();
  });

  it('fills a gap from the log, page by page', async () => {
    const { feed, heard } = feedOf({ head: 6 }, 2);
    await feed.receive(push(5, 6));
    expect(heard).toEqual([1, 2, 3, 4, 5, 6]);
  });

  it('reads again for a gap that opened while it was reading', async () => {
    const log = { head: 3 };
    const { feed, heard } = feedOf(log);
    const reading = feed.receive(push(2, 3));
    log.head = 6;
    await Promise.all([feed.receive(push(5, 6)), reading]);
    expect(heard).toEqual([1, 2, 3, 4, 5, 6]);
  });

  it('can read again after a read has failed', async () => {
    const { feed, heard, readLog } = feedOf({ head: 3 });
    readLog.mockRejectedValueOnce(new Error('Try again.'));
    await expect(feed.receive(push(2, 3))).rejects.toThrow('Try again.');
    await feed.catchUp();
    expect(heard).toEqual([1, 2, 3]);
  });

  it('hands on every event once and in order, however pushes are lost, repeated or reordered', async () => {
    const starts = fc.array(fc.integer({ min: 0, max: 17 }));
    const property = fc.asyncProperty(starts, async (afters) => {
      const { feed, heard } = feedOf({ head: 20 }, 4);
      await Promise.all([...afters, 17].map((after) => feed.receive(push(after, after + 3))));
      expect(heard).toEqual(range(0, 20));
    });
    await fc.assert(property, { seed: 1 });
  });
});
