import { Roster } from './roster';

const KEYS = Array.from({ length: 600 }, (_, index) => `game ${index}`);

function nodes(...roles) {
  const all = roles.map((role) => new Roster({ role } as never));
  for (const node of all) {
    for (const other of all) if (other !== node) node.hear({ ...other, call: 1 });
  }
  return all;
}

const shareOf = (node: Roster) => KEYS.filter((key) => node.isMine(key));

it('gives each key to one worker, and none to a web node', () => {
  const [web, ...workers] = nodes('web', 'worker', 'all', 'worker');
  expect(shareOf(web)).toEqual([]);
  expect(workers.flatMap(shareOf).sort()).toEqual(KEYS.toSorted());
  // A fair share is 200, with a standard deviation of 12.
  for (const worker of workers) expect(shareOf(worker).length).toBeGreaterThan(100);
});

it('moves only the share of a worker that has gone', () => {
  const [gone, ...others] = nodes('worker', 'worker', 'worker');
  const before = others.map(shareOf);
  for (const node of others) node.strikeOff(gone.nodeId);
  expect(others.map(shareOf)).toEqual(before.map((share) => expect.arrayContaining(share)));
  expect(others.flatMap(shareOf)).toHaveLength(KEYS.length);
});

it('names a node at the sixth beat of its silence', () => {
  const [here, there] = nodes('all', 'all');
  expect([1, 2, 3, 4, 5, 6].map(() => here.beat())).toEqual([[], [], [], [], [], [there.nodeId]]);
});

it('hears a node as back after a break at either end', () => {
  const [here, there] = nodes('all', 'all');
  expect([1, 2, 2].map((call) => here.hear({ ...there, call }))).toEqual(['known', 'back', 'known']);
  here.loseTrack();
  expect(here.hear({ ...there, call: 2 })).toBe('back');
});
