import { type Order, type Orders, readOrders, type Situation } from '@annales/diplomacy';
import { whyNotBeside } from './allowance';

export interface RefusedLine {
  readonly text: string;
  readonly why: string;
}

/** Parts typed orders into those that can be given and those that cannot. With no `power`, they may be anybody's. */
export function sortTyped(
  situation: Situation,
  standing: Orders,
  typed: string,
  power?: string,
): { good: Orders; refused: RefusedLine[] } {
  const good: Record<string, Order[]> = {};
  const refused: RefusedLine[] = [];
  for (const { text, power: giver = '', order } of readOrders(situation, typed, power)) {
    if (!order.ok) {
      refused.push({ text, why: order.detail });
      continue;
    }
    const together = [...(good[giver] ?? []), order.value];
    const why = whyNotBeside(situation, standing, giver, together);
    if (why === undefined) good[giver] = together;
    else refused.push({ text, why });
  }
  return { good, refused };
}
