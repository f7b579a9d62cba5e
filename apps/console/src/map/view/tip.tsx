import { useLayoutEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { onScreen } from './framing';
import { useMap } from './map-context';
import styles from './tip.module.css';

const EDGE = 8;
const GAP = { above: 22, below: 50 };

const within = (start: number, length: number, room: number): number =>
  Math.round(Math.max(EDGE, Math.min(room - length - EDGE, start)));

interface TipProps {
  readonly region: string;
  /** Another region, which the card must not hide. */
  readonly clearOf?: string;
  readonly children: ReactNode;
}

/** A card above a region's token, or below it where that is better, and never off the screen. */
export function Tip({ region, clearOf = region, children }: TipProps): ReactElement {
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
      const below = token.y + GAP.below;
      const wouldHide = chart.labelOf(clearOf).at.y < chart.labelOf(region).at.y;
      const goesBelow = above < EDGE || (wouldHide && below + height <= camera.screen.height);
      const y = within(goesBelow ? below : above, height, camera.screen.height);
      card.style.translate = `${x}px ${y}px`;
    });
  }, [camera, chart, region, clearOf, children]);

  return (
    <div ref={ref} className={styles.tip} role="status">
      {children}
    </div>
  );
}
