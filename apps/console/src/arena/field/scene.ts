import { type ArenaState, colOf, type Field, kindOf, rowOf, type Square, type Team } from '@annales/arena';
import type { Place } from './canvas/framing';
import type { Ground } from './canvas/paint-ground';
import type { Reel } from './reel';

export interface Remains {
  readonly id: number;
  readonly team: Team;
  readonly at: Place;
}

export interface Figure extends Remains {
  /** Where it stood when the round began. */
  readonly from: Place;
  /** From 0, for one who fell in this round, to 1. */
  readonly vigour: number;
  /** Where it struck. */
  readonly target?: Place;
  readonly didHit?: boolean;
}

/** One round, as the canvas shows it. */
export interface Scene {
  readonly round: number;
  /** All who stood when the round began. */
  readonly figures: readonly Figure[];
  /** All who have fallen by its end. */
  readonly fallen: readonly Remains[];
}

export function placeOf(field: Field, square: Square = 0): Place {
  return { row: rowOf(field, square), col: colOf(field, square) };
}

export function groundOf(field: Field): Ground {
  return { rows: field.rows, cols: field.cols, obstacles: field.obstacles.map((at) => placeOf(field, at)) };
}

/** Everyone at their post, before any army is named. */
export function paradeOf(field: Field): Scene {
  const figures = field.soldiers.map(({ team, square }, id) => {
    const at = placeOf(field, square);
    return { id, team, at, from: at, vigour: 1 };
  });
  return { round: 0, figures, fallen: [] };
}

export function fullHealthOf(state: ArenaState, id: number): number {
  return kindOf(state, id)?.attributes.health ?? 1;
}

export function sceneOf(reel: Reel, round: number): Scene {
  const before = reel.stateAt(Math.max(0, round - 1));
  const after = reel.stateAt(round);
  const { field } = after;
  const turns = new Map(reel.turnsIn(round).map((turn) => [turn.soldier, turn]));
  const figures: Figure[] = [];
  const fallen: Remains[] = [];

  field.soldiers.forEach(({ team }, id) => {
    if (!kindOf(after, id)) return;
    const at = placeOf(field, after.squares[id]);
    const vigour = (after.health[id] ?? 0) / fullHealthOf(after, id);
    if (vigour === 0) fallen.push({ id, team, at });
    if (!before.health[id]) return;
    const figure = { id, team, at, vigour, from: placeOf(field, before.squares[id]) };
    const turn = turns.get(id);
    if (turn?.kind !== 'attack') figures.push(figure);
    else figures.push({ ...figure, target: placeOf(field, turn.at), didHit: turn.damage > 0 });
  });
  return { round, figures, fallen };
}
