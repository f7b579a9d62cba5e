import { createContext, use, type ReactElement, type ReactNode } from 'react';
import type { Tone } from '../colouring/highlight';
import { useMap } from '../view/map-context';
import { pinnedAt } from '../view/layers';
import styles from './marker.module.css';

/** In screen pixels. */
export const TOKEN_SIZE = 21;

/** In screen pixels: a token's diameter, and its width with whatever it wears at its sides. */
export interface TokenSize {
  readonly diameter: number;
  readonly span: number;
}

/** The one region that the Tab key stops at. */
export const TabStop = createContext<string | undefined>(undefined);

export function regionOfMarker(target: EventTarget): string | undefined {
  return target instanceof Element ? target.closest<HTMLElement>('[data-region]')?.dataset.region : undefined;
}

interface MarkerProps {
  readonly region: string;
  /** All that the marker shows, in words. */
  readonly description: string;
  readonly tone?: Tone;
  readonly token: ReactNode;
  /** The most needed first: the last are the first to go as the map shrinks. */
  readonly lines: readonly ReactNode[];
}

/** A region's token and words. The map hears its clicks, and so its Enter and Space. */
export function Marker({ region, description, tone, token, lines }: MarkerProps): ReactElement {
  const { chart } = useMap();
  const { at, side } = chart.labelOf(region);
  return (
    <button
      type="button"
      className={styles.marker}
      style={pinnedAt(at, chart.plate)}
      data-region={region}
      data-tone={tone}
      aria-label={description}
      aria-pressed={tone === 'selected'}
      tabIndex={use(TabStop) === region ? 0 : -1}
    >
      {token}
      <span className={styles.words} data-side={side}>
        {lines.map((line, rank) => (
          <span key={rank} className={styles.line} data-line>
            {line}
          </span>
        ))}
      </span>
    </button>
  );
}
