import { rome } from '@annales/rome';
import { giantStack } from './exploits/giant-stack';
import { hoard } from './exploits/hoard';
import { remnants } from './exploits/remnants';
import { spamBestValue, spamCheapest, spamHorse } from './exploits/spam';
import type { Player } from './play';

export const EXPLOITS: ReadonlyMap<string, Player> = new Map([
  ['hoard', hoard],
  ['spam-cheapest', spamCheapest],
  ['spam-best-value', spamBestValue],
  ['spam-horse', spamHorse],
  ['giant-stack', giantStack],
  ['remnants', remnants],
]);

export function playerNamed(name: string): Player {
  const player = rome.computerPlayers.get(name) ?? EXPLOITS.get(name);
  if (!player) throw new RangeError(`There is no player "${name}".`);
  return player;
}
