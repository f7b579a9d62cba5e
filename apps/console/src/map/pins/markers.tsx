import { distance, type Plate } from '@annales/atlas';
import { useMemo, useRef, useState } from 'react';
import type { CSSProperties, FocusEvent, KeyboardEvent, ReactElement, ReactNode } from 'react';
import { ARROWS, isForBrowser } from '../view/keys';
import { useMap } from '../view/map-context';
import { regionOfMarker, TabStop, TOKEN_SIZE, type TokenSize } from './marker';
import styles from './marker.module.css';
import { useThinning } from './use-thinning';

interface MarkersProps {
  /** Where the Tab key enters the map. */
  readonly home?: string;
  /** For each line of a marker, the least scale at which it shows. */
  readonly lineScales: readonly number[];
  readonly token?: TokenSize;
  /** A `Marker` for each region. */
  readonly children: ReactNode;
}

type TokenStyle = CSSProperties & Record<'--token' | '--token-radius', string>;

const PLAIN_TOKEN: TokenSize = { diameter: TOKEN_SIZE, span: TOKEN_SIZE };

/** Tokens keep their size until the closest two would touch, and from there shrink with the map. */
function tokenSizeOn({ labels, width }: Plate, { diameter, span }: TokenSize): TokenStyle {
  // Squeezed from the sides, a wide token is round.
  const spots = labels.map(({ at }) => ({ x: (at.x * diameter) / span, y: at.y }));
  const gaps = spots.map((one, index) =>
    Math.min(...spots.slice(0, index).map((other) => distance(one, other))),
  );
  return {
    '--token': `min(${diameter}px, ${(100 * Math.min(width, ...gaps)) / width}%)`,
    '--token-radius': `${Math.ceil(diameter / 2)}px`,
  };
}

/** Keeps markers from overlapping, and lets the arrow keys go from one to the next. With Shift, they still pan. */
export function Markers({ home, lineScales, token = PLAIN_TOKEN, children }: MarkersProps): ReactElement {
  const { chart, camera } = useMap();
  const group = useRef<HTMLDivElement>(null);
  const [visiting, setVisiting] = useState<string>();
  const tokenSize = useMemo(() => tokenSizeOn(chart.plate, token), [chart, token]);
  useThinning(group, lineScales, token);

  function step(event: KeyboardEvent): void {
    const region = regionOfMarker(event.target);
    const direction = ARROWS.get(event.key);
    if (!region || !direction || event.shiftKey || isForBrowser(event)) return;
    event.preventDefault();
    const next = chart.beyond(region, direction);
    if (next) group.current?.querySelector<HTMLElement>(`[data-region="${CSS.escape(next)}"]`)?.focus();
  }

  function visit({ target }: FocusEvent): void {
    const region = regionOfMarker(target);
    if (!region || !target.matches(':focus-visible')) return;
    setVisiting(region);
    camera.reveal(chart.labelOf(region).at);
  }

  return (
    <div
      ref={group}
      className={styles.markers}
      style={tokenSize}
      onKeyDown={step}
      onFocus={visit}
      onBlur={() => setVisiting(undefined)}
    >
      <TabStop value={visiting ?? home ?? chart.plate.labels[0]?.region}>{children}</TabStop>
    </div>
  );
}
