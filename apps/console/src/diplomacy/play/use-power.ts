import type { GameDetail } from '@annales/client';
import { centreCount, type DiplomacyView } from '@annales/diplomacy';
import { useState } from 'react';
import { mySides } from '../../menu/game-digest';

/** The power in hand. In a hot seat it passes to the next that is awaited, unless the players choose another. */
export function usePower(game: GameDetail): [power: string | undefined, choose: (power: string) => void] {
  const mine = mySides(game);
  const awaited = mine.filter((side) => game.waitingOn.includes(side));
  const occasion = [game.phase, ...awaited].join();
  const [chosen, setChosen] = useState<{ occasion: string; power: string }>();
  const choice = chosen?.occasion === occasion ? mine.find((side) => side === chosen.power) : undefined;
  const view = game.view as DiplomacyView;
  const [strongest] = mine.toSorted((one, other) => centreCount(view, other) - centreCount(view, one));
  return [choice ?? awaited[0] ?? strongest, (power) => setChosen({ occasion, power })];
}
