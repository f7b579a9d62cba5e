import type { ReactElement } from 'react';
import { armsOf } from './arms';
import styles from './signs.module.css';

interface ColourEmblemProps {
  readonly side: string | null;
  /** The diameter, in pixels or as a CSS length. */
  readonly size?: number | string;
}

/** A side's badge. It is decoration: name the side beside it. */
export function ColourEmblem({ side, size = 24 }: ColourEmblemProps): ReactElement {
  const { colour, emblem, isPale } = armsOf(side);
  return (
    <span
      aria-hidden
      className={styles.emblem}
      data-pale={isPale}
      style={{ width: size, height: size, backgroundColor: colour }}
      dangerouslySetInnerHTML={{ __html: emblem }}
    />
  );
}
