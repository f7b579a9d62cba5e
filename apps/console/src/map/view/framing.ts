import { distance, type Point } from '@annales/atlas';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A point of the plate shows at `point * k + (x, y)`. */
export interface View extends Point {
  readonly k: number;
}

export interface Box extends Size {
  readonly left: number;
  readonly top: number;
}

export interface Scales {
  readonly least: number;
  readonly most: number;
}

/** The scales between which a view is framed: from where most labels fit, to where all do with ease. */
const READABLE: Scales = { least: 0.9, most: 1.05 };

/** Screen pixels between a token and the edge, for it to be well in view. */
const CLEARANCE = 56;
/** More at the foot, where the tools stand and a token's words hang. */
const FOOT_CLEARANCE = 96;

/** Of a box's width, and of its height. */
const MOST = 0.85;

export const onScreen = ({ x, y }: Point, view: View): Point => ({
  x: x * view.k + view.x,
  y: y * view.k + view.y,
});

function boundsOf(points: readonly Point[]): Size & { centre: Point } {
  const xs = points.map(({ x }) => x);
  const ys = points.map(({ y }) => y);
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  return {
    width: right - left,
    height: bottom - top,
    centre: { x: (left + right) / 2, y: (top + bottom) / 2 },
  };
}

function scaleToFit(points: readonly Point[], screen: Size): number {
  const { width, height } = boundsOf(points);
  const room = (length: number): number => Math.max(1, length - 2 * CLEARANCE);
  return Math.min(room(screen.width) / width, room(screen.height) / height);
}

/** The middle of the points. If they cannot all show, that might be open sea, so it is the most central of them. */
function centreOf(points: readonly Point[], k: number, screen: Size): Point {
  if (k <= scaleToFit(points, screen)) return boundsOf(points).centre;
  const remoteness = (point: Point): number => points.reduce((sum, other) => sum + distance(point, other), 0);
  return points.reduce((best, point) => (remoteness(point) < remoteness(best) ? point : best));
}

/** A view of `points` that is close enough to read, and in which the plate covers the screen. */
export function frame(points: readonly Point[], screen: Size, plate: Size, scales = READABLE): View {
  const subject = points.length > 0 ? points : [{ x: plate.width / 2, y: plate.height / 2 }];
  const cover = Math.max(screen.width / plate.width, screen.height / plate.height);
  const k = Math.max(cover, scales.least, Math.min(scales.most, scaleToFit(subject, screen)));
  const centre = centreOf(subject, k, screen);
  return { k, x: screen.width / 2 - centre.x * k, y: screen.height / 2 - centre.y * k };
}

/** The least pan that brings `point` well into view. */
export function nudge(point: Point, view: View, screen: Size): View {
  const shift = (position: number, length: number, endClearance: number): number => {
    const first = Math.min(CLEARANCE, length / 2);
    const last = Math.max(length - endClearance, length / 2);
    return Math.max(first, Math.min(last, position)) - position;
  };
  const { x, y } = onScreen(point, view);
  return {
    k: view.k,
    x: view.x + shift(x, screen.width, CLEARANCE),
    y: view.y + shift(y, screen.height, FOOT_CLEARANCE),
  };
}

export function showsAll(points: readonly Point[], view: View, screen: Size): boolean {
  return points.every((point) => distance(nudge(point, view, screen), view) === 0);
}

/** The same view if `points` lie about its middle, and otherwise one of the same scale with them there. */
export function centredOn(points: readonly Point[], view: View, screen: Size): View {
  const { x, y } = onScreen(boundsOf(points).centre, view);
  const shift = { x: screen.width / 2 - x, y: screen.height / 2 - y };
  const isCentral = Math.abs(shift.x) < screen.width / 4 && Math.abs(shift.y) < screen.height / 4;
  return isCentral ? view : { k: view.k, x: view.x + shift.x, y: view.y + shift.y };
}

/** Whether enough of `box` is on screen for it to be read, and not taken for a stray scrap. */
export function showsMostOf(box: Box, view: View, screen: Size): boolean {
  const isMostlyIn = (start: number, length: number, room: number): boolean =>
    Math.min(room, start + length) - Math.max(0, start) >= MOST * Math.min(length, room);
  const { x, y } = onScreen({ x: box.left, y: box.top }, view);
  return isMostlyIn(x, box.width * view.k, screen.width) && isMostlyIn(y, box.height * view.k, screen.height);
}
