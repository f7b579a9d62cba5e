import type { Size } from './framing';
import { PIGMENTS } from './pigments';
import type { Brush } from './sheet';

export interface Box extends Size {
  readonly x: number;
  readonly y: number;
}

const TIER = 15;
const WALL = 7;
const AISLE_EVERY = 132;
const AISLE = 9;

/** Rows of stone seats, from the wall round the sand out to the screen's corners. */
export function paintStands(brush: Brush, sand: Box, screen: Size): void {
  const beyond = Math.hypot(
    Math.max(0, sand.x, screen.width - sand.x - sand.width),
    Math.max(0, sand.y, screen.height - sand.y - sand.height),
  );
  brush.lineWidth = 1;
  brush.strokeStyle = PIGMENTS.mortar;
  for (let tier = Math.ceil(beyond / TIER) + 1; tier > 0; tier--) {
    ring(brush, sand, WALL + tier * TIER);
    brush.fillStyle = PIGMENTS.seats[tier % 2 === 0 ? 0 : 1];
    brush.fill();
    brush.stroke();
  }
  paintAisles(brush, sand, screen);
  paintDusk(brush, screen);

  ring(brush, sand, WALL);
  brush.fillStyle = PIGMENTS.wall;
  brush.fill();
  brush.strokeStyle = PIGMENTS.ink;
  brush.lineWidth = 1.5;
  brush.stroke();
}

function ring(brush: Brush, { x, y, width, height }: Box, out: number): void {
  brush.beginPath();
  brush.roundRect(x - out, y - out, width + 2 * out, height + 2 * out, out);
}

function paintAisles(brush: Brush, sand: Box, screen: Size): void {
  brush.fillStyle = PIGMENTS.sandLit;
  for (const x of aislesAlong(sand.x, sand.width)) brush.fillRect(x, 0, AISLE, screen.height);
  for (const y of aislesAlong(sand.y, sand.height)) brush.fillRect(0, y, screen.width, AISLE);
}

function aislesAlong(start: number, length: number): number[] {
  const count = Math.max(1, Math.round(length / AISLE_EVERY));
  return Array.from({ length: count }, (_, aisle) => start + ((aisle + 0.5) * length) / count - AISLE / 2);
}

function paintDusk(brush: Brush, { width, height }: Size): void {
  const [x, y] = [width / 2, height / 2];
  const dusk = brush.createRadialGradient(x, y, Math.min(x, y) / 2, x, y, Math.hypot(x, y));
  dusk.addColorStop(0, 'transparent');
  dusk.addColorStop(1, PIGMENTS.dusk);
  brush.fillStyle = dusk;
  brush.fillRect(0, 0, width, height);
}
