import type { Point } from '@annales/atlas';
import { provinceOf } from '../board-chart';
import { DISLODGED_SHIFT, unitIn, type BoardUnit } from '../pieces/unit';
import { along, bowed, trimmed, type Curve } from './curves';
import type { OrderDrawing } from './order-drawing';

/** How far along a move its supports join it. */
const JOIN = 0.55;

/** In widths of a token: how far from a spot a line starts, and stops if a unit is there or none. */
const CLEARANCE = { start: 0.6, unit: 0.62, empty: 0.32 };

/** The board as it lies on the screen. */
export interface Scene {
  readonly spotOf: (place: string) => Point;
  readonly tokenWidth: number;
  readonly units: readonly BoardUnit[];
  readonly dislodged: readonly BoardUnit[];
  readonly orders: readonly OrderDrawing[];
}

export interface Stroke {
  readonly style: 'move' | 'convoyed' | 'retreat' | 'support' | 'expected';
  readonly curves: readonly Curve[];
}

/** The shapes that draw one order. */
export interface Figure {
  /** Where the ordered unit stands. */
  readonly at: Point;
  /** The order's own line comes last. */
  readonly strokes: readonly Stroke[];
  readonly ring?: 'hold' | 'convoy' | 'build' | 'disband' | 'reserves' | 'sanctuary';
}

type Move = Extract<OrderDrawing, { kind: 'move' }>;

function originOf({ kind, at, power }: OrderDrawing, scene: Scene): Point {
  const ousted = unitIn(scene.dislodged, at);
  const isOusted = ousted?.power === power && (kind === 'retreat' || kind === 'disband');
  if (!isOusted) return scene.spotOf(at);
  const { x, y } = scene.spotOf(ousted.at);
  return { x: x + DISLODGED_SHIFT.x * scene.tokenWidth, y: y + DISLODGED_SHIFT.y * scene.tokenWidth };
}

/** A curve for each step from `start` through `places`, stopping short of the tokens on the way. */
function route(start: Point, places: readonly string[], scene: Scene): Curve[] {
  const { spotOf, units, tokenWidth } = scene;
  const stops = [start, ...places.map(spotOf)];
  return places.map((place, index) => {
    const clearance = units.some(({ at }) => at === place) ? CLEARANCE.unit : CLEARANCE.empty;
    const leg = bowed(stops[index] ?? start, spotOf(place));
    return trimmed(leg, CLEARANCE.start * tokenWidth, clearance * tokenWidth);
  });
}

const routeOf = ({ at, via = [], to }: Pick<Move, 'at' | 'via' | 'to'>, scene: Scene): Curve[] =>
  route(scene.spotOf(at), [...via, to], scene);

function orderedMove(from: string, to: string, { orders }: Scene): Move | undefined {
  return orders
    .filter((order) => order.kind === 'move')
    .find((move) => provinceOf(move.at) === provinceOf(from) && provinceOf(move.to) === provinceOf(to));
}

function supportToHold(at: Point, from: string, scene: Scene): Stroke[] {
  const { tokenWidth } = scene;
  const curve = trimmed(
    bowed(at, scene.spotOf(from)),
    CLEARANCE.start * tokenWidth,
    CLEARANCE.unit * tokenWidth + 2,
  );
  return [{ style: 'support', curves: [curve] }];
}

/** A move that is supported but not shown, such as another power's, is sketched for the support to join. */
function supportToMove(at: Point, from: string, to: string, scene: Scene): Stroke[] {
  const move = orderedMove(from, to, scene);
  const curves = routeOf(move ?? { at: from, to }, scene);
  const joins = curves
    .slice(-1)
    .map((leg) => trimmed(bowed(at, along(leg, JOIN)), CLEARANCE.start * scene.tokenWidth, 0));
  const support: Stroke = { style: 'support', curves: joins };
  return move ? [support] : [{ style: 'expected', curves }, support];
}

function convoy(sea: string, from: string, to: string, scene: Scene): Stroke[] {
  if (orderedMove(from, to, scene)?.via?.includes(sea)) return [];
  return [{ style: 'expected', curves: routeOf({ at: from, via: [sea], to }, scene) }];
}

export function figureOf(order: OrderDrawing, scene: Scene): Figure {
  const at = originOf(order, scene);
  switch (order.kind) {
    case 'move':
      return {
        at,
        strokes: [{ style: order.via?.length ? 'convoyed' : 'move', curves: routeOf(order, scene) }],
      };
    case 'retreat':
      return { at, strokes: [{ style: 'retreat', curves: route(at, [order.to], scene) }] };
    case 'support':
      if (order.to === undefined) return { at, strokes: supportToHold(at, order.from, scene) };
      return { at, strokes: supportToMove(at, order.from, order.to, scene) };
    case 'convoy':
      return { at, ring: 'convoy', strokes: convoy(order.at, order.from, order.to, scene) };
    default:
      return { at, ring: order.kind, strokes: [] };
  }
}
