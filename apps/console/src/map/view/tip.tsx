import { useLayoutEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { onScreen } from './framing';
import { useMap } from './map-context';
import { placeTip } from './tip-place';
import styles from './tip.module.css';

interface TipProps {
  readonly region: string;
  /** Another region, which the card must not hide. */
  readonly clearOf?: string;
  readonly children: ReactNode;
}

/** A card by a region's token, and never off the screen. */
export function Tip({ region, clearOf = region, children }: TipProps): ReactElement {
  const { chart, camera } = useMap();
  const ref = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const card = ref.current;
    if (!card) return undefined;
    return camera.watch((view) => {
      const size = { width: card.offsetWidth, height: card.offsetHeight };
      const token = onScreen(chart.labelOf(region).at, view);
      const { x, y } = placeTip(size, token, onScreen(chart.labelOf(clearOf).at, view), camera.screen);
      card.style.translate = `${x}px ${y}px`;
    });
  }, [camera, chart, region, clearOf, children]);

  return (
    <div ref={ref} className={styles.tip} role="status">
      {children}
    </div>
  );
}
