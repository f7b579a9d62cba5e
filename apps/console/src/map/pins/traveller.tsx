import { useEffectEvent, useLayoutEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { useMap } from '../view/map-context';
import { prefersStillness } from '../view/motion';
import { pinnedAt } from '../view/layers';
import styles from './traveller.module.css';

const JOURNEY_MS = { least: 350, eachStop: 170 };

/** Carries a token along `path` once, when it first appears. It belongs in `Pins`. */
export function Traveller({
  path,
  children,
}: {
  path: readonly string[];
  children: ReactNode;
}): ReactElement {
  const { chart } = useMap();
  const token = useRef<HTMLDivElement>(null);

  const setOff = useEffectEvent(() => {
    if (prefersStillness() || path.length < 2) return undefined;
    const stops = chart
      .pointsOf(path)
      .map((point) => ({ ...pinnedAt(point, chart.plate), visibility: 'visible' }));
    const duration = JOURNEY_MS.least + JOURNEY_MS.eachStop * path.length;
    return token.current?.animate(stops, { duration, easing: 'ease-in-out' });
  });
  useLayoutEffect(() => {
    const journey = setOff();
    return () => journey?.cancel();
  }, []);

  return (
    <div ref={token} className={styles.traveller} aria-hidden>
      {children}
    </div>
  );
}
