import type { ReactElement } from 'react';
import { armsOf } from './arms';
import styles from './roundel.module.css';

interface RoundelProps {
  readonly faction: string;
  /** The diameter, in pixels or as a CSS length. It follows the text around it by default. */
  readonly size?: number | string;
}

/** A faction's badge. It is decoration: name the faction beside it. */
export function Roundel({ faction, size = '1.5em' }: RoundelProps): ReactElement {
  const { colour, emblem } = armsOf(faction);
  return (
    <span
      aria-hidden
      className={styles.roundel}
      style={{ width: size, height: size, backgroundColor: colour }}
      dangerouslySetInnerHTML={{ __html: emblem }}
    />
  );
}
