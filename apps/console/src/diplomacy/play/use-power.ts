import type { GameDetail } from '@annales/client';
import { useState } from 'react';
import { mySides } from '../../menu/game-digest';

/** The power in hand. In a hot seat it passes to the next that is awaited, unless the players choose another. */
export function usePower(game: GameDetail): [power: string | undefined, choose: (power: string) => void] {
  const mine = mySides(game);
  const awaited = mine.filter((side) => game.waitingOn.includes(side));
  const occasion = [game.phase, ...awaited].join();
  const [chosen, setChosen] = useState<{ occasion: string; power: string }>();
  const choice = chosen?.occasion === occasion ? mine.find((side) => side === chosen.power) : undefined;
  return [choice ?? awaited[0] ?? mine[0], (power) => setChosen({ occasion, power })];
}
