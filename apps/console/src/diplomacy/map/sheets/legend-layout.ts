import { bestOf } from '@annales/engine';

interface Size {
  readonly width: number;
  readonly height: number;
}

/** At full size, in the plate's pixels. */
const ROW = 33;
const COLUMN = 170;
const TRIM = { width: 60, height: 139 };
const MOST_ROWS = 12;

/** Over Iceland, where no unit goes. */
export const USUAL_LEGEND = { left: 48, top: 48, width: 400, height: 370 };

/** The room that a sketched map leaves for its legend. */
export const OWN_LEGEND = { width: 440, height: 470 };

/** The number of rows with which some lists, side by side, can be printed largest in a box. */
export function legendLayout(box: Size, lengths: readonly number[]): { rows: number; zoom: number } {
  const layouts = Array.from({ length: MOST_ROWS }, (_, index) => {
    const rows = MOST_ROWS - index;
    const columns = lengths.reduce((sum, length) => sum + Math.ceil(length / rows), 0);
    const height = TRIM.height + ROW * Math.min(rows, Math.max(...lengths));
    return { rows, zoom: Math.min(1, box.width / (TRIM.width + COLUMN * columns), box.height / height) };
  });
  return bestOf(layouts, ({ zoom }) => zoom) ?? { rows: MOST_ROWS, zoom: 1 };
}
