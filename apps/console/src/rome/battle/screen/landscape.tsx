import type { ReactElement } from 'react';
import styles from './ground.module.css';

type Place = readonly [x: number, y: number];

// prettier-ignore
const HILLS: readonly Place[] = [[20, 50], [75, 38], [120, 62], [48, 86], [190, 36], [410, 34], [545, 30], [720, 34], [800, 44]];
// prettier-ignore
const TREES: readonly Place[] = [[40, 190], [62, 204], [84, 186], [30, 222], [108, 214], [76, 232], [835, 200], [812, 222], [962, 70], [975, 98]];
// prettier-ignore
const TUFTS: readonly Place[] = [[150, 150], [200, 220], [300, 40], [480, 215], [505, 70], [520, 235], [660, 50], [790, 140], [960, 190], [60, 135]];

const HILL = 'q14-6 22-20q6-8 12 0q8 14 24 20m-28-20l3 9m2-5l3 10m3-4l2 7m4-3l1 4';
const TUFT = 'l-3-5m5 5v-7m2 7l3-5m-14 6h18';
const RIVER = 'M900-10c-30 50 30 80 10 130s-50 70 10 150';

function drawnAt(places: readonly Place[], shape: string): string {
  return places.map(([x, y]) => `M${x} ${y}${shape}`).join('');
}

/** An engraver's hills, wood and stream. They are ornament: the rules know no terrain. */
export function Landscape(): ReactElement {
  return (
    <svg aria-hidden className={styles.landscape} viewBox="0 0 1000 260" preserveAspectRatio="xMidYMid slice">
      <path className={styles.banks} d={RIVER} />
      <path className={styles.river} d={RIVER} />
      <path d={drawnAt(HILLS, HILL) + drawnAt(TUFTS, TUFT) + drawnAt(TREES, 'v8h7')} />
      <path className={styles.crown} d={drawnAt(TREES, 'c-12 0-10-10-6-12c0-9 12-9 12 0c4 2 6 12-6 12z')} />
    </svg>
  );
}
