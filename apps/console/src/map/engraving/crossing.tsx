import type { Crossing } from '@annales/atlas';
import type { ReactElement } from 'react';
import styles from './engraving.module.css';

export function SeaCrossing({ from, via, to }: Crossing): ReactElement {
  // A quadratic curve goes only half-way to its control point.
  const control = { x: 2 * via.x - (from.x + to.x) / 2, y: 2 * via.y - (from.y + to.y) / 2 };
  return (
    <g className={styles.crossing}>
      <path d={`M${from.x} ${from.y}Q${control.x} ${control.y} ${to.x} ${to.y}`} />
      <circle cx={from.x} cy={from.y} r={2} />
      <circle cx={to.x} cy={to.y} r={2} />
    </g>
  );
}
