import type { Point } from '@annales/atlas';
import { useLayoutEffect, useRef, type ReactElement, type ReactNode } from 'react';
import type { Size } from './framing';
import styles from './layers.module.css';
import { useMap } from './map-context';
import { shiftOf } from './sheet';

/** The style that holds a pin to a point of the plate at every scale. */
export function pinnedAt({ x, y }: Point, plate: Size): { left: string; top: string } {
  return { left: `${(100 * x) / plate.width}%`, top: `${(100 * y) / plate.height}%` };
}

/** A layer that is resized rather than scaled, so that what is pinned to it keeps its size on screen. */
export function Pins({ children }: { children: ReactNode }): ReactElement {
  const { chart, camera } = useMap();
  const layer = useRef<HTMLDivElement>(null);

  useLayoutEffect(
    () =>
      camera.watch((view) => {
        layer.current?.style.setProperty('transform', shiftOf(view));
        layer.current?.style.setProperty('width', `${chart.plate.width * view.k}px`);
        layer.current?.style.setProperty('height', `${chart.plate.height * view.k}px`);
      }),
    [camera, chart],
  );

  return (
    <div ref={layer} className={styles.layer}>
      {children}
    </div>
  );
}
