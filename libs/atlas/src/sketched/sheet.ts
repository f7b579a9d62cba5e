import { type Box, isClearOf, MARGIN } from '../generated/engraving/layout';
import type { Point } from '../plate/line';
import { extentOf } from './spots';

const INSET = MARGIN + 22;
const SURROUND = 190;
const MORE_ROOM = 40;
const ELBOW_ROOM = 90;
const LEAST_ASPECT = 1.25;

export type Size = Pick<Box, 'width' | 'height'>;

export interface Sheet extends Size {
  readonly title: Box;
  readonly spots: readonly Point[];
}

/** The smallest sheet that holds the spots, with a corner clear for the title. */
export function sheetFor(loose: readonly Point[], size: Size): Sheet {
  const extent = extentOf(loose);
  const height = Math.round(Math.max(extent.height + 2 * SURROUND, size.height + 2 * SURROUND));
  const side = Math.max(SURROUND, (height * LEAST_ASPECT - extent.width) / 2);
  const isClear = (spots: readonly Point[], { left, top }: Box): boolean =>
    isClearOf(spots, {
      left,
      top: top - ELBOW_ROOM,
      width: size.width + ELBOW_ROOM,
      height: size.height + 2 * ELBOW_ROOM,
    });
  const corners = [INSET, height - INSET - size.height].map((top) => ({ ...size, left: INSET, top }));
  for (let left = side; ; left += MORE_ROOM) {
    const spots = loose.map(({ x, y }) => ({ x: x + left, y: y + (height - extent.height) / 2 }));
    const title = corners.find((corner) => isClear(spots, corner));
    if (title) return { width: Math.round(left + extent.width + side), height, title, spots };
  }
}
