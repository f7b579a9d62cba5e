import { type ReactElement, type ReactNode, useLayoutEffect, useRef } from 'react';
import { type Box, showsMostOf } from '../view/framing';
import { pinnedAt } from '../view/layers';
import { useMap } from '../view/map-context';
import styles from './cartouche.module.css';

const SCOOP = 14;

interface CartoucheProps {
  /** In the plate's pixels. */
  readonly box: Box;
  readonly children: ReactNode;
}

function scooped({ width, height }: Box, inset: number): string {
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

/** A ruled panel on a sheet, for a title or a legend. It fades while the edge of the screen would cut it. */
export function Cartouche({ box, children }: CartoucheProps): ReactElement {
  const { chart, camera } = useMap();
  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () =>
      camera.watch((view) =>
        panel.current?.toggleAttribute('data-cut', !showsMostOf(box, view, camera.screen)),
      ),
    [camera, box],
  );

  const corner = pinnedAt({ x: box.left, y: box.top }, chart.plate);
  return (
    <div ref={panel} className={styles.cartouche} style={{ ...box, ...corner }}>
      <svg className={styles.border} aria-hidden>
        <path className={styles.shadow} d={scooped(box, 0)} />
        <path className={styles.panel} d={scooped(box, 0)} />
        <path className={styles.rule} d={scooped(box, 5)} />
      </svg>
      {children}
    </div>
  );
}
