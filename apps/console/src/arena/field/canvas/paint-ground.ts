import { centreOf, type Framing, type Grid, isOnScreen, type Size, type Place } from './framing';
import { type Box, paintStands } from './paint-stands';
import { PIGMENTS } from './pigments';
import { type Brush, scatter, sprite } from './sheet';

export interface Ground extends Grid {
  readonly obstacles: readonly Place[];
}

/** Finer than this many pixels, lines between the squares would be all that showed. */
const RAKED_FROM = 9;
const GRAIN_TILE = 220;
const GRAINS = 1500;
const ROCK_SHAPES = 7;
const ROCK_CORNERS = 8;

export function paintGround(brush: Brush, ground: Ground, framing: Framing, screen: Size): void {
  const { x, y, cell } = framing;
  const sand = { x, y, width: ground.cols * cell, height: ground.rows * cell };
  paintStands(brush, sand, screen);
  paintSand(brush, sand);
  if (cell >= RAKED_FROM) paintSquares(brush, ground, framing);
  paintRocks(brush, ground.obstacles, framing, screen);
}

let grainTile: HTMLCanvasElement | undefined;

function drawGrains(brush: Brush): void {
  for (let grain = 0; grain < GRAINS; grain++) {
    const side = (0.6 + scatter(grain, 3)) / GRAIN_TILE;
    brush.fillStyle = grain % 3 === 0 ? PIGMENTS.sandLit : PIGMENTS.grain;
    brush.fillRect(scatter(grain, 1) - 0.5, scatter(grain, 2) - 0.5, side, side);
  }
}

function paintSand(brush: Brush, { x, y, width, height }: Box): void {
  const [midX, midY] = [x + width / 2, y + height / 2];
  const light = brush.createRadialGradient(midX, midY, 0, midX, midY, Math.hypot(width, height) / 2);
  light.addColorStop(0, PIGMENTS.sandLit);
  light.addColorStop(1, PIGMENTS.sandShaded);
  grainTile ??= sprite(GRAIN_TILE, drawGrains);
  const grain = brush.createPattern(grainTile, 'repeat');
  grain?.setTransform(new DOMMatrix().translate(x, y).scale(GRAIN_TILE / grainTile.width));

  for (const coat of [PIGMENTS.sand, light, grain ?? 'transparent']) {
    brush.fillStyle = coat;
    brush.fillRect(x, y, width, height);
  }
  // The wall's shadow.
  brush.fillStyle = PIGMENTS.sandShaded;
  brush.fillRect(x, y, width, 4);
  brush.fillRect(x, y + 4, 3, height - 4);
  brush.strokeStyle = PIGMENTS.ink;
  brush.lineWidth = 1;
  brush.strokeRect(x, y, width, height);
}

function paintSquares(brush: Brush, { rows, cols }: Grid, { x, y, cell }: Framing): void {
  brush.fillStyle = PIGMENTS.rake;
  for (let row = 1; row < rows; row++) brush.fillRect(x, Math.round(y + row * cell), cols * cell, 1);
  for (let col = 1; col < cols; col++) brush.fillRect(Math.round(x + col * cell), y, 1, rows * cell);
}

function paintRocks(brush: Brush, rocks: readonly Place[], framing: Framing, screen: Size): void {
  const side = framing.cell * 1.15;
  const shapes = Array.from({ length: ROCK_SHAPES }, (_, shape) =>
    sprite(side, (own) => drawRock(own, shape)),
  );
  for (const rock of rocks) {
    const centre = centreOf(rock, framing);
    const shape = shapes[Math.floor(scatter(rock.row, rock.col) * ROCK_SHAPES)];
    if (shape && isOnScreen(centre, screen, side))
      brush.drawImage(shape, centre.x - side / 2, centre.y - side / 2, side, side);
  }
}

function drawRock(brush: Brush, shape: number): void {
  const outline = new Path2D();
  for (let corner = 0; corner < ROCK_CORNERS; corner++) {
    const angle = (2 * Math.PI * (corner + 0.6 * scatter(shape, corner))) / ROCK_CORNERS;
    const reach = 0.33 + 0.1 * scatter(corner, shape + 9);
    outline.lineTo(reach * Math.cos(angle), reach * Math.sin(angle));
  }
  outline.closePath();

  const facets = [
    { colour: PIGMENTS.shadow, shift: 0.055, scale: 1 },
    { colour: PIGMENTS.rockShaded, shift: 0, scale: 1 },
    { colour: PIGMENTS.rock, shift: -0.04, scale: 0.82 },
    { colour: PIGMENTS.rockLit, shift: -0.09, scale: 0.46 },
  ];
  for (const { colour, shift, scale } of facets) {
    brush.save();
    brush.transform(scale, 0, 0, scale, shift, shift);
    brush.fillStyle = colour;
    brush.fill(outline);
    brush.restore();
  }
  brush.lineJoin = 'round';
  brush.lineWidth = 0.03;
  brush.strokeStyle = PIGMENTS.ink;
  brush.stroke(outline);
}
