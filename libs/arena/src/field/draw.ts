import type { Dice } from '@annales/engine';

/** Takes an item out at random, in constant time. The rest lose their order. */
export function draw<Item>(items: Item[], dice: Dice): Item {
  const index = dice.below(Math.max(1, items.length));
  const [item, last] = [items[index], items.pop()];
  if (item === undefined || last === undefined) throw new RangeError('The field has no room left.');
  if (index < items.length) items[index] = last;
  return item;
}
