import { type Checked, pass, refuse } from '@annales/engine';
import { listOf } from '@annales/engine/text';
import { z } from 'zod';
import { adjudicate } from '../adjudication/adjudicate';
import type { Adjudication } from '../adjudication/result';
import type { Board } from '../board/board';
import { isPhase, rankOf } from '../board/phase';
import { type Position, Situation } from '../board/situation';
import { checkOrder } from '../orders/check';
import type { Orders } from '../orders/order';
import { readOrderLists, readPosition } from './notation';
import { respelt } from './respelt';
import { LISTS, RETREATS, shaped, within } from './shapes';

const STEP = respelt(z.object({ phase: z.string().trim().toUpperCase(), orders: LISTS.default({}) }));

const CASE = respelt(
  z.object({
    id: z.union([z.string(), z.number()], 'give the case a name or a number'),
    phase: z.string(),
    units: LISTS,
    centers: LISTS.default({}),
    retreats: RETREATS.optional(),
    steps: listOf(STEP),
  }),
);

const FILE = respelt(z.object({ cases: listOf(CASE) }));

export interface AdjudicatedStep extends Adjudication {
  readonly phase: string;
  readonly situation: Situation;
  readonly orders: Orders;
  /** Each order that was unreadable or illegal, with the reason. */
  readonly voided: readonly string[];
}

export interface AdjudicatedCase {
  readonly id: string | number;
  readonly steps: readonly AdjudicatedStep[];
}

/** Plays out a file of positions, each with the orders of some phases in a row. */
export function adjudicateCases(board: Board, json: unknown): Checked<AdjudicatedCase[]> {
  const file = shaped(FILE, json);
  if (!file.ok) return file;
  const cases: AdjudicatedCase[] = [];
  for (const written of file.value.cases) {
    const steps = within(`Case ${written.id}`, playCase(board, written));
    if (!steps.ok) return steps;
    cases.push({ id: written.id, steps: steps.value });
  }
  return pass(cases);
}

function playCase(board: Board, written: z.infer<typeof CASE>): Checked<AdjudicatedStep[]> {
  const start = readPosition(board, written);
  if (!start.ok) return start;
  const steps: AdjudicatedStep[] = [];
  for (const step of written.steps) {
    const position = steps.at(-1)?.next ?? start.value;
    const played = within(step.phase, playStep(board, position, step, steps.at(-1)?.phase));
    if (!played.ok) return played;
    steps.push(played.value);
  }
  return pass(steps);
}

function playStep(
  board: Board,
  position: Position,
  step: z.infer<typeof STEP>,
  last?: string,
): Checked<AdjudicatedStep> {
  const { phase } = step;
  const read = readOrderLists(board, step.orders);
  if (!read.ok) return read;
  const { orders, unread } = read.value;
  const situation = new Situation(board, position);
  if (phase === position.phase) {
    const voided = [...unread, ...illegalAmong(situation, orders)];
    return pass({ phase, situation, orders, voided, ...adjudicate(situation, orders) });
  }
  // A file may keep a phase that has nothing in it, such as a retreat for a unit with nowhere to go.
  const isSkipped =
    isPhase(phase) &&
    last !== undefined &&
    rankOf(last) < rankOf(phase) &&
    rankOf(phase) < rankOf(position.phase);
  if (isSkipped) return pass({ phase, situation, orders: {}, voided: [], results: [], next: position });
  return refuse('wrong-phase', `The phase that comes here is ${position.phase}.`);
}

function illegalAmong(situation: Situation, orders: Orders): string[] {
  return Object.entries(orders).flatMap(([power, given = []]) =>
    given.flatMap((order) => {
      const checked = checkOrder(situation, power, order);
      return checked.ok ? [] : [`${situation.geography.power(power).name}, ${order.at}: ${checked.detail}`];
    }),
  );
}
