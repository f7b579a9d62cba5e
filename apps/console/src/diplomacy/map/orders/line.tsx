import type { ReactElement } from 'react';
import { headingOf, pathThrough, trimmed } from './curves';
import type { Stroke } from './figures';
import styles from './orders.module.css';

const HEAD = 'M0 0L-12-6.2L-9.2 0L-12 6.2Z';

/** The shaft stops inside the head, or it would blunt the point. */
const HEAD_OVERLAP = 7;

/** A line that ends in a ring if it supports, and otherwise in an arrowhead. */
export function Line({ style, curves }: Stroke): ReactElement | null {
  const last = curves.at(-1);
  if (!last) return null;
  const isSupport = style === 'support';
  const shaft = pathThrough([...curves.slice(0, -1), isSupport ? last : trimmed(last, 0, HEAD_OVERLAP)]);
  return (
    <g className={styles[style]}>
      <path className={styles.casing} d={shaft} />
      <path className={styles.shaft} d={shaft} />
      <g transform={`translate(${last.to.x} ${last.to.y}) rotate(${headingOf(last)})`}>
        {isSupport ? <circle className={styles.eye} r={3.4} /> : <path className={styles.head} d={HEAD} />}
      </g>
    </g>
  );
}
