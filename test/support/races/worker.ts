import { GAMES } from '@annales/games';
import { tasksFor } from '@annales/workers';
import { existsSync } from 'node:fs';
import { gateOf } from './gate';
import { RACES } from './rules';

const tasks = tasksFor([...GAMES, ...RACES]);
const impatient = tasksFor(RACES, 100);

export const { playOut, checkLog, convert } = tasks;

export function plan(request) {
  const { player, view } = request;
  while (player === 'dawdler' && view.whispering && !existsSync(gateOf(view.finish))) {
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
  }
  return (player === 'hanger' ? impatient : tasks).plan(request);
}
