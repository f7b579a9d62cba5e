import type { Land } from '@annales/territorium';
import { describe as inWords, factsOf } from './facts';

const own = { kind: 'own', owner: 'red', units: 5, ready: 5, option: 'train', taken: null } as const;
const seen = { kind: 'seen', owner: 'blue', units: 1, fortified: false, lastSeen: null } as const;

it.each<[Land, string]>([
  [{ kind: 'unknown' }, 'Eldmark, unexplored'],
  [own, 'Eldmark, Red, 5 units, training'],
  [{ ...own, taken: 'attack' }, 'Eldmark, Red, 5 units, has attacked'],
  [{ ...seen, fortified: true }, 'Eldmark, Blue, 1 unit, fortified'],
  [{ ...seen, lastSeen: 3 }, 'Eldmark, Blue, 1 unit, last seen on turn 3'],
  [{ ...seen, owner: null, units: 0 }, 'Eldmark, unclaimed'],
])('tells a screen reader of %j', (land, words) => {
  expect(inWords(factsOf({ id: 'eldmark', name: 'Eldmark' }, land))).toBe(words);
});
