import type { Point } from '@annales/atlas';
import type { ReactElement } from 'react';
import { useMap } from '../view/map-context';
import { Drawing, pinnedAt } from '../view/layers';
import styles from './arrow.module.css';

/** How far a leg bends, as a share of its length. */
const BOW = 0.14;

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

/** An arrow through the tokens of `path`. It belongs in `Pins`, under the markers. */
export function Arrow({
  path,
  tone,
}: {
  path: readonly string[];
  tone: 'open' | 'hostile';
}): ReactElement | null {
  const { chart } = useMap();
  const legs = legsThrough(chart.pointsOf(path));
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
        <path d="M-8 0L-24 -8.5L-21 0L-24 8.5Z" />
      </svg>
    </div>
  );
}
