import type { ReactElement } from 'react';
import bear from '~icons/game-icons/bear-head';
import eagle from '~icons/game-icons/eagle-emblem';
import lily from '~icons/game-icons/fleur-de-lys';
import eagleHead from '~icons/game-icons/eagle-head';
import laurels from '~icons/game-icons/laurels';
import lion from '~icons/game-icons/lion';
import { asPower, inkOf, type Power } from '../powers';
import styles from './pieces.module.css';

const CRESCENT = `<svg viewBox="0 0 24 24" fill="currentColor">
  <path d="M17.4 5.6A9.5 9.5 0 1 0 17.4 18.4A7.4 7.4 0 1 1 17.4 5.6Z"/>
  <path d="M14 12l8-2.6-4.9 6.8V7.8l4.9 6.8Z"/>
</svg>`;

const DEVICES: Record<Power, string> = {
  austria: eagle,
  england: lion,
  france: lily,
  germany: eagleHead,
  italy: laurels,
  russia: bear,
  turkey: CRESCENT,
};

interface EmblemProps {
  readonly side: string;
  /** The diameter, in pixels or as a CSS length. It follows the text around it by default. */
  readonly size?: number | string;
}

/** A power's badge. It is decoration: name the power beside it. */
export function Emblem({ side, size = '1.5em' }: EmblemProps): ReactElement {
  const power = asPower(side);
  return (
    <span
      aria-hidden
      className={styles.emblem}
      style={{ width: size, height: size, backgroundColor: inkOf(power) }}
      dangerouslySetInnerHTML={{ __html: DEVICES[power] }}
    />
  );
}
