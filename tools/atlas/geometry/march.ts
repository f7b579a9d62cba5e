import FlatQueue from 'flatqueue';
import { Grid, NOBODY } from './grid';

/** The time that `owner` takes to cross a cell. `Infinity` keeps it out. */
export type Cost = (x: number, y: number, owner: number) => number;

export const SIDES = [
  { x: -1, y: 0 },
  { x: 1, y: 0 },
  { x: 0, y: -1 },
  { x: 0, y: 1 },
];

/** When a front reaches a cell, given when it reached the cells beside it and above or below it. */
function arrival(across: number, down: number, cost: number): number {
  const lead = Math.abs(across - down);
  if (lead >= cost) return Math.min(across, down) + cost;
  return (across + down + Math.sqrt(2 * cost ** 2 - lead ** 2)) / 2;
}

/** Fast marching: all owners spread at once, and each free cell goes to the first to reach it by `deadline`. */
export function march(seeds: Grid, costOf: Cost, deadline = Infinity): Grid {
  const settled = seeds.map((owner) => owner);
  const claims = new Grid(seeds, NOBODY);
  const times = seeds.map((owner) => (owner === NOBODY ? deadline : 0));
  const queue = new FlatQueue();

  const timeAt = (x: number, y: number, owner: number): number =>
    settled.at(x, y) === owner ? times.at(x, y) : Infinity;

  function claim(x: number, y: number, owner: number): void {
    if (!settled.has(x, y) || settled.at(x, y) !== NOBODY) return;
    const across = Math.min(timeAt(x - 1, y, owner), timeAt(x + 1, y, owner));
    const down = Math.min(timeAt(x, y - 1, owner), timeAt(x, y + 1, owner));
    const time = arrival(across, down, costOf(x, y, owner));
    if (time >= times.at(x, y)) return;
    times.set(x, y, time);
    claims.set(x, y, owner);
    queue.push(y * seeds.width + x, time);
  }

  function advance(owner: number, x: number, y: number): void {
    if (owner === NOBODY) return;
    settled.set(x, y, owner);
    for (const side of SIDES) claim(x + side.x, y + side.y, owner);
  }

  seeds.forEach(advance);
  for (let cell = queue.pop(); cell !== undefined; cell = queue.pop()) {
    const x = cell % seeds.width;
    const y = (cell - x) / seeds.width;
    if (settled.at(x, y) === NOBODY) advance(claims.at(x, y), x, y);
  }
  return settled;
}
