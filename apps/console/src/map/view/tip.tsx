import { useLayoutEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { onScreen } from './framing';
import { useMap } from './map-context';
import styles from './tip.module.css';

const EDGE = 8;
const GAP = { above: 22, below: 50 };

const within = (start: number, length: number, room: number): number =>
  Math.round(Math.max(EDGE, Math.min(room - length - EDGE, start)));

/** A card above a region's token, or below it where there is no room, and never off the screen. */
export function Tip({ region, children }: { region: string; children: ReactNode }): ReactElement {
  const { chart, camera } = useMap();
  const ref = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const card = ref.current;
    if (!card) return undefined;
    return camera.watch((view) => {
      const { offsetWidth: width, offsetHeight: height } = card;
      const token = onScreen(chart.labelOf(region).at, view);
      const above = token.y - GAP.above - height;
      const x = within(token.x - width / 2, width, camera.screen.width);
      const y = within(above >= EDGE ? above : token.y + GAP.below, height, camera.screen.height);
      card.style.translate = `${x}px ${y}px`;
    });
  }, [camera, chart, region, children]);

  return (
    <div ref={ref} className={styles.tip} role="status">
      {children}
    </div>
  );
}
