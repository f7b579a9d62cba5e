import { use } from 'react';
import type { SeatKit } from '../../game-entry';
import { GAMES } from '../../registry';

const PLAIN: SeatKit = { sideName: (side) => side, Emblem: () => null, usualComputer: 'random' };

const kits = new Map<string, Promise<SeatKit>>();

function kitOf(game: string): Promise<SeatKit> {
  const kit = kits.get(game) ?? GAMES.get(game)?.loadSeatKit() ?? Promise.resolve(PLAIN);
  kits.set(game, kit);
  return kit;
}

/** Suspends until the game's kit has loaded. */
export function useSeatKit(game: string): SeatKit {
  return use(kitOf(game));
}
