import { civilDisorder, envoyOf, type Player } from './envoy';
import { easyGeneral, normalGeneral } from './generals';
import { randomGeneral } from './random';

export const STAND_IN = 'civil-disorder';

export const COMPUTER_PLAYERS: ReadonlyMap<string, Player> = new Map([
  ['random', envoyOf(randomGeneral)],
  ['easy', envoyOf(easyGeneral)],
  ['normal', envoyOf(normalGeneral)],
  [STAND_IN, civilDisorder],
]);
