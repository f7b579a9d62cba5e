import { type Checked, refuse } from '@annales/engine';
import type { Situation } from '../board/situation';
import { checkOrder, powerBehind } from './check';
import { keyOfName } from './gazetteer';
import type { Order } from './order';
import { parseOrder } from './parse';

export interface ReadLine {
  readonly text: string;
  /** Absent if the line could not be read, or names nobody's unit. */
  readonly power: string | undefined;
  readonly order: Checked<Order>;
}

/** A bullet or a number before an order. */
const LIST_MARK = /^(?:[-*•]|\d+[.)])\s+/;

export function readOrder(situation: Situation, power: string, text: string): Checked<Order> {
  const parsed = parseOrder(situation.geography, text);
  return parsed.ok ? checkOrder(situation, power, parsed.value) : parsed;
}

/**
 * Reads typed or pasted orders, parted by line breaks, commas or semicolons. Each stands or falls by itself.
 * With no `power`, each is taken as given by the power whose unit it names.
 */
export function readOrders(situation: Situation, text: string, power?: string): ReadLine[] {
  const lines = text.split(/[\r\n,;]+/).map((line) => withoutHeading(situation, line));
  return lines.filter((line) => line !== '').map((line) => readLine(situation, line, power));
}

function readLine(situation: Situation, text: string, given: string | undefined): ReadLine {
  const parsed = parseOrder(situation.geography, text);
  if (!parsed.ok) return { text, power: given, order: parsed };
  const power = given ?? powerBehind(situation, parsed.value);
  if (power !== undefined) return { text, power, order: checkOrder(situation, power, parsed.value) };
  const { name } = situation.geography.area(parsed.value.at);
  return { text, power, order: refuse('illegal-order', `There is nothing to order in ${name} now.`) };
}

/** Pasted orders often come under, or after, the name of their power. */
function withoutHeading({ board }: Situation, line: string): string {
  const text = line.trim().replace(LIST_MARK, '');
  const [heading = '', ...rest] = text.split(':');
  const key = keyOfName(heading);
  const isPower = board.powers.some(({ name }) => keyOfName(name) === key);
  return isPower ? rest.join(':').trim() : text;
}
