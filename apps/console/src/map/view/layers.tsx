import type { Point } from '@annales/atlas';
import { useLayoutEffect, useRef, type ReactElement, type ReactNode } from 'react';
import type { Size, View } from './framing';
import styles from './layers.module.css';
import { useMap } from './map-context';

/** How far a sheet may be stretched or shrunk in mid-zoom before it is drawn afresh. */
const MOST_STRETCH = 2;

/** Lines thicken as the map grows, but more slowly than the land. */
const weightAt = (scale: number): number => Math.min(1.2, scale ** -0.6);

/** Snaps to the screen's pixels, as a layer that falls between them is blurred. */
function place({ style }: HTMLElement, { x, y }: View, stretch: number): void {
  const snap = (length: number): number => Math.round(length * devicePixelRatio) / devicePixelRatio;
  style.transform = `translate(${snap(x)}px, ${snap(y)}px) scale(${stretch})`;
}

function resize({ style }: HTMLElement, plate: Size, scale: number): void {
  style.width = `${plate.width * scale}px`;
  style.height = `${plate.height * scale}px`;
}

/** The style that holds an element of a layer to a point of the plate, at every scale. */
export function pinnedAt({ x, y }: Point, plate: Size): { left: string; top: string } {
  return { left: `${(100 * x) / plate.width}%`, top: `${(100 * y) / plate.height}%` };
}

/**
 * A layer that grows with the map. While the view moves, the compositor slides and stretches the picture that
 * it has. When the view rests, the sheet is drawn again at the new scale, and so is sharp.
 */
export function Sheet({ children }: { children: ReactNode }): ReactElement {
  const { chart, camera } = useMap();
  const ref = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const layer = ref.current;
    if (!layer) return undefined;
    let drawnAt = 1;
    return camera.watch((view, resting) => {
      if (resting || Math.max(view.k / drawnAt, drawnAt / view.k) > MOST_STRETCH) {
        drawnAt = view.k;
        resize(layer, chart.plate, drawnAt);
        layer.style.setProperty('--scale', `${drawnAt}`);
        layer.style.setProperty('--weight', `${weightAt(drawnAt)}px`);
      }
      place(layer, view, view.k / drawnAt);
    });
  }, [camera, chart]);

  return (
    <div ref={ref} className={styles.sheet}>
      {children}
    </div>
  );
}

/** A layer that is never stretched, so that what is pinned to it keeps its size on screen. */
export function Pins({ children }: { children: ReactNode }): ReactElement {
  const { chart, camera } = useMap();
  const ref = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const layer = ref.current;
    if (!layer) return undefined;
    return camera.watch((view) => {
      resize(layer, chart.plate, view.k);
      place(layer, view, 1);
    });
  }, [camera, chart]);

  return (
    <div ref={ref} className={styles.pins}>
      {children}
    </div>
  );
}

/** An SVG that fills a layer, in the plate's own pixels. */
export function Drawing({ children }: { children: ReactNode }): ReactElement {
  const { width, height } = useMap().chart.plate;
  return (
    <svg className={styles.drawing} viewBox={`0 0 ${width} ${height}`} aria-hidden>
      {children}
    </svg>
  );
}
