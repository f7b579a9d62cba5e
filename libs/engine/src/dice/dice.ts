export interface Dice {
  /** Uniform, from 0 up to but not including 1. */
  fraction(): number;
  /** A whole number, uniform from 0 to `count` − 1. */
  below(count: number): number;
  /** Normal, with mean 0 and standard deviation 1. */
  normal(): number;
}

export function pick<Item>(dice: Dice, items: readonly Item[]): Item {
  const item = items.length > 0 ? items[dice.below(items.length)] : undefined;
  if (item === undefined) throw new RangeError('There is nothing to pick from.');
  return item;
}

export function shuffle<Item>(dice: Dice, items: readonly Item[]): Item[] {
  const remaining = [...items];
  return items.flatMap(() => remaining.splice(dice.below(remaining.length), 1));
}
