import { useLayoutEffect, useRef, type ReactElement, type ReactNode } from 'react';
import type { View } from './framing';
import styles from './layers.module.css';
import { useMap } from './map-context';

/** How far a sheet may be stretched or shrunk in mid-zoom before it is drawn afresh. */
const MOST_STRETCH = 2;

/** Lines thicken as the map grows, but more slowly than the land. */
const weightAt = (scale: number): number => Math.min(1.2, scale ** -0.6);

/** Snaps to the screen's pixels, as a layer that falls between them is blurred. */
export function shiftOf({ x, y }: View): string {
  const snap = (length: number): number => Math.round(length * devicePixelRatio) / devicePixelRatio;
  return `translate(${snap(x)}px, ${snap(y)}px)`;
}

/**
 * A layer in the plate's own pixels. While the view moves, the compositor slides and stretches the picture that
 * it has. When the view rests, the sheet is drawn again at the new scale, and so is sharp.
 */
export function Sheet({ children }: { children: ReactNode }): ReactElement {
  const { chart, camera } = useMap();
  const slide = useRef<HTMLDivElement>(null);
  const picture = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    let drawnAt = 1;
    return camera.watch((view, resting) => {
      if (resting || Math.max(view.k / drawnAt, drawnAt / view.k) > MOST_STRETCH) {
        drawnAt = view.k;
        picture.current?.style.setProperty('transform', `scale(${drawnAt})`);
        picture.current?.style.setProperty('--weight', `${weightAt(drawnAt)}px`);
      }
      slide.current?.style.setProperty('transform', `${shiftOf(view)} scale(${view.k / drawnAt})`);
    });
  }, [camera]);

  return (
    <div ref={slide} className={styles.layer}>
      <div
        ref={picture}
        className={styles.picture}
        style={{ width: chart.plate.width, height: chart.plate.height }}
      >
        {children}
      </div>
    </div>
  );
}

/** An SVG that spans the plate, in a sheet or among the pins. */
export function Drawing({ children }: { children: ReactNode }): ReactElement {
  const { width, height } = useMap().chart.plate;
  return (
    <svg className={styles.drawing} viewBox={`0 0 ${width} ${height}`} aria-hidden>
      {children}
    </svg>
  );
}
