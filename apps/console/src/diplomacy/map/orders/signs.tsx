import type { Point } from '@annales/atlas';
import type { ReactElement } from 'react';
import type { Failure } from './order-drawing';
import styles from './orders.module.css';

const CIRCLE = 'M-17 0a17 17 0 1 0 34 0a17 17 0 1 0-34 0';

const RINGS = {
  hold: 'M-7-17h14l10 10v14l-10 10h-14l-10-10v-14Z',
  convoy: CIRCLE,
  build: `${CIRCLE}M-27-15h10M-22-20v10`,
  reserves: 'M-27 1l6-6l6 6M-27 8l6-6l6 6',
  sanctuary: 'M-20-20h8v5h8v-5h8v5h8v-5h8v40h-40Z',
  disband: 'M-10-10L10 10M10-10L-10 10',
};

const FAILURES: Record<Failure, string> = {
  bounced: 'M-2.4-2.4L2.4 2.4M2.4-2.4L-2.4 2.4',
  cut: 'M-3 2L-0.5-2.5M0.5 2.5L3-2',
  void: 'M-3 0H3',
};

export function Ring({ ring, at }: { readonly ring: keyof typeof RINGS; readonly at: Point }): ReactElement {
  return (
    <g className={styles[ring]} transform={`translate(${at.x} ${at.y})`}>
      <path className={styles.casing} d={RINGS[ring]} />
      <path className={styles.shaft} d={RINGS[ring]} />
    </g>
  );
}

export function FailureSign({
  failure,
  at,
}: {
  readonly failure: Failure;
  readonly at: Point;
}): ReactElement {
  return (
    <g className={styles.failure} transform={`translate(${at.x} ${at.y})`}>
      <circle r={5.4} />
      <path d={FAILURES[failure]} />
    </g>
  );
}
