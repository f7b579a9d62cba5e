import type { ReactElement } from 'react';
import { castWith, initialsIn, inkIn, useCast } from '../powers';
import { deviceIn } from './devices';
import styles from './pieces.module.css';

export interface EmblemProps {
  readonly side: string;
  /** The diameter, in pixels or as a CSS length. It follows the text around it by default. */
  readonly size?: number | string;
}

/** A power's badge. It is decoration: name the power beside it. */
export function Emblem({ side, size = '1.5em' }: EmblemProps): ReactElement {
  const cast = useCast() ?? castWith([side]);
  const device = deviceIn(cast, side);
  const look = {
    className: styles.emblem,
    style: { width: size, height: size, backgroundColor: inkIn(cast, side) },
  };
  if (device) return <span aria-hidden {...look} dangerouslySetInnerHTML={{ __html: device }} />;
  return (
    <span aria-hidden {...look}>
      <svg className={styles.monogram} viewBox="-10 -10 20 20">
        <text y={6}>{initialsIn(cast, side)}</text>
      </svg>
    </span>
  );
}
