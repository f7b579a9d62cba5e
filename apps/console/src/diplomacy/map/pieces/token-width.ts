import { distance } from '@annales/atlas';
import { TOKEN_SIZE } from '../../../map';
import { BOARD } from '../board';

/** Units are what the players look for, so they are a little larger than the markers that hold them. */
export const TOKEN_GROWTH = 1.1;

const SPOTS = BOARD.plate.labels.map(({ at }) => at);
const CLOSEST = Math.min(
  ...SPOTS.flatMap((one, index) => SPOTS.slice(0, index).map((other) => distance(one, other))),
);

/** In screen pixels. */
export const TOKEN_WIDTH = TOKEN_GROWTH * TOKEN_SIZE;

/** The share of that width that tokens have. They shrink with the map once the closest two would touch. */
export const shrinkageAt = (scale: number): number => Math.min(1, (CLOSEST * scale) / TOKEN_SIZE);
