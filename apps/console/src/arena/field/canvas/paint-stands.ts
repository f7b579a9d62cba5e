import { isOnScreen, type Point, type Size } from './framing';
import { PIGMENTS } from './pigments';
import { type Brush, scatter } from './sheet';

export interface Box extends Size {
  readonly x: number;
  readonly y: number;
}

const TIER = 15;
const WALL = 7;
const AISLE_EVERY = 132;
const AISLE = 9;
const SEAT = 9;
/** Of the front row's seats, how many are taken; and how many fewer in each row behind. */
const TURNOUT = 0.8;
const THINNING = 0.07;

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
  paintCrowd(brush, sand, screen);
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

function paintCrowd(brush: Brush, sand: Box, screen: Size): void {
  const aisles = { x: aislesAlong(sand.x, sand.width), y: aislesAlong(sand.y, sand.height) };
  const isIn = (aisle: number, position: number): boolean => Math.abs(aisle + AISLE / 2 - position) < AISLE;
  for (let tier = 0; tier * THINNING < TURNOUT; tier++) {
    seatsRound(sand, WALL + (tier + 0.5) * TIER).forEach((seat, number) => {
      if (!isOnScreen(seat, screen, SEAT) || scatter(tier, number) > TURNOUT - tier * THINNING) return;
      if (aisles.x.some((x) => isIn(x, seat.x)) || aisles.y.some((y) => isIn(y, seat.y))) return;
      const tunic = PIGMENTS.tunics[Math.floor(scatter(number, tier) * PIGMENTS.tunics.length)];
      dot(brush, { x: seat.x, y: seat.y + 2 }, 3.7, tunic ?? PIGMENTS.wall);
      dot(brush, { x: seat.x, y: seat.y - 3 }, 2.1, PIGMENTS.head);
    });
  }
}

/** Along the four straight sides. */
function seatsRound({ x, y, width, height }: Box, out: number): Point[] {
  const along = (length: number): number[] =>
    Array.from({ length: Math.floor(length / SEAT) }, (_, seat) => (seat + 0.5) * SEAT);
  return [
    ...along(width).flatMap((far) => [y - out, y + height + out].map((row) => ({ x: x + far, y: row }))),
    ...along(height).flatMap((far) => [x - out, x + width + out].map((col) => ({ x: col, y: y + far }))),
  ];
}

function dot(brush: Brush, { x, y }: Point, radius: number, colour: string): void {
  brush.beginPath();
  brush.arc(x, y, radius, 0, 2 * Math.PI);
  brush.fillStyle = colour;
  brush.fill();
}

function paintAisles(brush: Brush, sand: Box, screen: Size): void {
  brush.fillStyle = PIGMENTS.aisle;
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
