import { civilDisorder, envoyOf, type Player } from './envoy';
import { easyGeneral, normalGeneral } from './generals';
import { prudentQuartermaster, randomQuartermaster } from './quartermasters';
import { randomGeneral } from './random';

export const STAND_IN = 'civil-disorder';

export const COMPUTER_PLAYERS: ReadonlyMap<string, Player> = new Map([
  ['random', envoyOf(randomGeneral, randomQuartermaster)],
  ['easy', envoyOf(easyGeneral, prudentQuartermaster)],
  ['normal', envoyOf(normalGeneral, prudentQuartermaster)],
  [STAND_IN, civilDisorder],
]);
