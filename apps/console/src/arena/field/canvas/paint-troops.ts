import type { Figure, Remains, Scene } from '../scene';
import { centreOf, type Framing, isOnScreen, type Point, type Size } from './framing';
import { PIGMENTS } from './pigments';
import { type Brush, scatter } from './sheet';
import type { Tokens } from './tokens';

export interface Picture {
  readonly scene: Scene;
  /** How much of the round has been shown, from 0 to 1. */
  readonly progress: number;
  readonly selected?: number;
  readonly colourOf: (soldier: Remains) => string;
  readonly framing: Framing;
  readonly screen: Size;
  readonly tokens: Tokens;
}

/** In pixels. Smaller squares have no room for a bar, so the wounded pale instead. */
const BARS_FROM = 8;
const DYING_BELOW = 0.35;
/** Of a square. */
const LUNGE = 0.24;
/** Of a round: when blows land. */
const IMPACT = 0.5;
const SPARK_POINTS = 8;

export function paintFallen(brush: Brush, picture: Picture): void {
  for (const remains of inSight(picture.scene.fallen, picture)) paintRemains(brush, remains, picture);
}

export function paintTroops(brush: Brush, picture: Picture): void {
  const { scene, framing, progress, selected } = picture;
  const figures = inSight(scene.figures, picture);

  for (const figure of figures) paintFigure(brush, figure, picture);
  brush.globalAlpha = 1;
  if (framing.cell >= BARS_FROM) for (const figure of figures) paintHealth(brush, figure, picture);
  if (progress >= IMPACT) paintBlows(brush, figures, picture);

  const living = scene.figures.find(({ id }) => id === selected);
  const dead = scene.fallen.find(({ id }) => id === selected);
  if (living) paintHalo(brush, placeOf(living, picture), framing.cell);
  else if (dead) paintHalo(brush, centreOf(dead.at, framing), framing.cell);
}

function inSight<Soldier extends Remains>(
  soldiers: readonly Soldier[],
  { framing, screen }: Picture,
): Soldier[] {
  return soldiers.filter(({ at }) => isOnScreen(centreOf(at, framing), screen, 2 * framing.cell));
}

function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

function placeOf({ from, at, target }: Figure, { framing, progress }: Picture): Point {
  const centre = centreOf(at, framing);
  if (target) return between(centre, centreOf(target, framing), LUNGE * Math.sin(Math.PI * progress));
  return between(centreOf(from, framing), centre, progress);
}

/** A dropped shield, half lost in the sand. */
function paintRemains(brush: Brush, remains: Remains, { framing, tokens, colourOf }: Picture): void {
  const { x, y } = centreOf(remains.at, framing);
  const side = 0.58 * tokens.side;
  brush.save();
  brush.globalAlpha = 0.28;
  brush.translate(
    x + (scatter(remains.id, 1) - 0.5) * side * 0.7,
    y + (scatter(remains.id, 2) - 0.5) * side * 0.7,
  );
  brush.rotate(2 * Math.PI * scatter(remains.id, 3));
  brush.drawImage(tokens.of(remains.team, colourOf(remains)), -side / 2, -side / 2, side, side);
  brush.restore();
}

function paintFigure(brush: Brush, figure: Figure, picture: Picture): void {
  const { tokens, progress, framing } = picture;
  const { x, y } = placeOf(figure, picture);
  const standing = figure.vigour > 0 ? 1 : Math.min(1, (1 - progress) / (1 - IMPACT));
  const pallor = framing.cell < BARS_FROM ? 0.55 + 0.45 * figure.vigour : 1;
  const side = tokens.side * (0.6 + 0.4 * standing);
  brush.globalAlpha = standing * pallor;
  brush.drawImage(tokens.of(figure.team, picture.colourOf(figure)), x - side / 2, y - side / 2, side, side);
}

function paintHealth(brush: Brush, figure: Figure, picture: Picture): void {
  if (figure.vigour === 0 || figure.vigour === 1) return;
  const { cell } = picture.framing;
  const { x, y } = placeOf(figure, picture);
  const [width, height] = [0.76 * cell, Math.max(1.5, 0.09 * cell)];
  const [left, top] = [x - width / 2, y + 0.44 * cell - height];
  brush.fillStyle = PIGMENTS.ink;
  brush.fillRect(left - 0.75, top - 0.75, width + 1.5, height + 1.5);
  brush.fillStyle = figure.vigour < DYING_BELOW ? PIGMENTS.dying : PIGMENTS.hale;
  brush.fillRect(left, top, width * figure.vigour, height);
}

/** A hit is a spark on the target's edge, and a miss a pale stroke. */
function paintBlows(brush: Brush, figures: readonly Figure[], { framing }: Picture): void {
  const [sparks, strokes] = [new Path2D(), new Path2D()];
  const { cell } = framing;
  for (const { id, at, target, didHit } of figures) {
    if (!target) continue;
    const [striker, struck] = [centreOf(at, framing), centreOf(target, framing)];
    if (didHit) addSpark(sparks, between(striker, struck, 0.62), Math.max(2, 0.25 * cell), scatter(id, 4));
    else {
      const heading = Math.atan2(struck.y - striker.y, struck.x - striker.x);
      const swing = new Path2D();
      swing.arc(striker.x, striker.y, 0.52 * cell, heading - 0.5, heading + 0.5);
      strokes.addPath(swing);
    }
  }
  brush.lineCap = 'round';
  brush.lineWidth = 0.07 * cell;
  brush.strokeStyle = PIGMENTS.ivory;
  brush.stroke(strokes);
  brush.fillStyle = PIGMENTS.spark;
  brush.fill(sparks);
  brush.lineWidth = 0.025 * cell;
  brush.strokeStyle = PIGMENTS.ink;
  brush.stroke(sparks);
}

function addSpark(path: Path2D, { x, y }: Point, radius: number, turn: number): void {
  for (let corner = 0; corner <= 2 * SPARK_POINTS; corner++) {
    const angle = turn + (Math.PI * corner) / SPARK_POINTS;
    const reach = corner % 2 === 0 ? radius : 0.42 * radius;
    path[corner === 0 ? 'moveTo' : 'lineTo'](x + reach * Math.cos(angle), y + reach * Math.sin(angle));
  }
}

function paintHalo(brush: Brush, { x, y }: Point, cell: number): void {
  brush.beginPath();
  brush.arc(x, y, Math.max(8, 0.64 * cell), 0, 2 * Math.PI);
  brush.strokeStyle = PIGMENTS.ink;
  brush.lineWidth = 5;
  brush.stroke();
  brush.strokeStyle = PIGMENTS.spark;
  brush.lineWidth = 2.5;
  brush.stroke();
}
