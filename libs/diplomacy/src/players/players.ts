import { civilDisorder, envoyOf, type Player } from './envoy';
import { randomGeneral } from './random';

export const STAND_IN = 'civil-disorder';

export const COMPUTER_PLAYERS: ReadonlyMap<string, Player> = new Map([
  ['random', envoyOf(randomGeneral)],
  [STAND_IN, civilDisorder],
]);
