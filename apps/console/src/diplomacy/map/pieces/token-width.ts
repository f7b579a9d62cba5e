import { TOKEN_SIZE } from '../../../map';
import type { BoardChart } from '../board-chart';

/** Units are what the players look for, so they are a little larger than the markers that hold them. */
export const TOKEN_GROWTH = 1.1;

/** In screen pixels. */
export const TOKEN_WIDTH = TOKEN_GROWTH * TOKEN_SIZE;

/** The share of that width that tokens have. They shrink with the map once the closest two would touch. */
export function shrinkageAt({ closest }: BoardChart, scale: number): number {
  return Math.min(1, (closest * scale) / TOKEN_SIZE);
}
