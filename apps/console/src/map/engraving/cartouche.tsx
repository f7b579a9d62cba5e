import type { ReactElement, ReactNode } from 'react';
import { pinnedAt } from '../view/layers';
import { useMap } from '../view/map-context';
import styles from './cartouche.module.css';

const SCOOP = 14;

interface CartoucheProps {
  /** In the plate's pixels. */
  readonly box: { left: number; top: number; width: number; height: number };
  readonly children: ReactNode;
}

function scooped({ width, height }: CartoucheProps['box'], inset: number): string {
  const across = width - 2 * (inset + SCOOP);
  const down = height - 2 * (inset + SCOOP);
  const corner = (x: number, y: number): string => `a${SCOOP} ${SCOOP} 0 0 0 ${x * SCOOP} ${y * SCOOP}`;
  const sides = [
    `h${across}`,
    corner(1, 1),
    `v${down}`,
    corner(-1, 1),
    `h${-across}`,
    corner(-1, -1),
    `v${-down}`,
  ];
  return `M${inset + SCOOP} ${inset}${sides.join('')}${corner(1, -1)}z`;
}

/** A ruled panel on a sheet, for a title or a legend. */
export function Cartouche({ box, children }: CartoucheProps): ReactElement {
  const corner = pinnedAt({ x: box.left, y: box.top }, useMap().chart.plate);
  return (
    <div className={styles.cartouche} style={{ ...box, ...corner }}>
      <svg className={styles.border} aria-hidden>
        <path className={styles.shadow} d={scooped(box, 0)} />
        <path className={styles.panel} d={scooped(box, 0)} />
        <path className={styles.rule} d={scooped(box, 5)} />
      </svg>
      {children}
    </div>
  );
}
