import { use } from 'react';
import type { SeatKit } from '../../game-entry';
import { GAMES } from '../../registry';

const PLAIN: SeatKit = { sideName: (side) => side, Emblem: () => null, usualComputer: 'random' };

const kits = new Map<string, Promise<SeatKit>>();

function kitOf(game: string, outline?: object): Promise<SeatKit> {
  const key = JSON.stringify([game, outline]);
  const kit = kits.get(key) ?? GAMES.get(game)?.loadSeatKit(outline) ?? Promise.resolve(PLAIN);
  kits.set(key, kit);
  return kit;
}

/** Suspends until the game's kit has loaded. */
export function useSeatKit(game: string, outline?: object): SeatKit {
  return use(kitOf(game, outline));
}
