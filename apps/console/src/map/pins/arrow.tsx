import { distance, type Point } from '@annales/atlas';
import type { ReactElement } from 'react';
import { useMap } from '../view/map-context';
import { Drawing, pinnedAt } from '../view/layers';
import styles from './arrow.module.css';

/** How far a leg bends, as a share of its length. */
const BOW = 0.14;
/** Of the second half of a leg. */
const MOST_CUT = 0.9;

interface Leg {
  readonly from: Point;
  readonly control: Point;
  readonly to: Point;
}

/** Each leg bows upwards, away from the words that hang below most tokens. */
function legsThrough(points: readonly Point[]): Leg[] {
  return points.flatMap((to, index) => {
    const from = points[index - 1];
    if (!from) return [];
    const bow = to.x >= from.x ? BOW : -BOW;
    const control = {
      x: (from.x + to.x) / 2 + (to.y - from.y) * bow,
      y: (from.y + to.y) / 2 - (to.x - from.x) * bow,
    };
    return [{ from, control, to }];
  });
}

function cutShort(leg: Leg, gap: number): Leg {
  if (gap === 0) return leg;
  const { control, to } = leg;
  const share = Math.min(MOST_CUT, gap / distance(control, to));
  return { ...leg, to: { x: to.x + (control.x - to.x) * share, y: to.y + (control.y - to.y) * share } };
}

interface ArrowProps {
  readonly path: readonly string[];
  readonly tone: 'open' | 'hostile';
  /** In the plate's pixels: how far before each token it stops, for tokens that its head would hide. */
  readonly gap?: number;
}

/** An arrow through the tokens of `path`. It belongs in `Pins`, under the markers. */
export function Arrow({ path, tone, gap = 0 }: ArrowProps): ReactElement | null {
  const { chart } = useMap();
  const legs = legsThrough(chart.pointsOf(path)).map((leg) => cutShort(leg, gap));
  const last = legs.at(-1);
  if (!last) return null;

  const shaft = legs
    .map(({ from, control, to }) => `M${from.x} ${from.y}Q${control.x} ${control.y} ${to.x} ${to.y}`)
    .join('');
  const heading = Math.atan2(last.to.y - last.control.y, last.to.x - last.control.x);
  return (
    <div className={styles[tone]}>
      <Drawing>
        <path className={styles.casing} d={shaft} />
        <path className={styles.shaft} d={shaft} />
      </Drawing>
      <svg
        className={styles.head}
        style={{ ...pinnedAt(last.to, chart.plate), rotate: `${heading}rad` }}
        aria-hidden
      >
        <path d="M-8 0L-24 -8.5L-21 0L-24 8.5Z" transform={gap > 0 ? 'translate(18 0)' : undefined} />
      </svg>
    </div>
  );
}
