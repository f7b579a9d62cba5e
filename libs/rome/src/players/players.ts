import { LEVELS } from './levels';
import { randomPlayer } from './random';
import { strategist } from './strategist';

export const COMPUTER_PLAYERS = new Map([
  ['random', randomPlayer],
  ...Object.entries(LEVELS).map(([name, level]) => [name, strategist(level)] as const),
]);
