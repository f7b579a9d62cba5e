import { type Order, type Orders, orderText, readGivenOrders, type Situation } from '@annales/diplomacy';

/** Why legal orders cannot join those that stand: a winter allows only so many. */
export function whyNotBeside(
  situation: Situation,
  orders: Orders,
  power: string,
  added: readonly Order[],
): string | undefined {
  const { board, position } = situation;
  const texts = added.map((order) => orderText(situation, order));
  const read = readGivenOrders({ board, position, orders }, power, texts);
  return read.ok ? undefined : read.detail;
}
