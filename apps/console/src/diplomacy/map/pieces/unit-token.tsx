import type { ReactElement } from 'react';
import anchor from '~icons/game-icons/anchor';
import swords from '~icons/game-icons/crossed-swords';
import { castWith, initialsIn, inkIn, type Power, useCast } from '../powers';
import styles from './pieces.module.css';
import type { BoardUnit } from './unit';

/** Armies are round and fleets are shields, so that they differ even when too small for their icons. */
const LOOKS = {
  army: { icon: swords, shape: 'M-12 0a12 12 0 1 0 24 0a12 12 0 1 0-24 0Z' },
  fleet: { icon: anchor, shape: 'M-12-10.5Q0-13.5 12-10.5Q13.5 8 0 13.5Q-13.5 8-12-10.5Z' },
};

interface UnitTokenProps extends Pick<BoardUnit, 'kind'> {
  /** None, for a specimen. */
  readonly power?: Power;
  /** In pixels or as a CSS length. It follows the text around it by default. */
  readonly size?: number | string;
  readonly ring?: 'own' | 'dislodged';
}

/** An army or a fleet, tagged with its power's initial. It is decoration: say what it is beside it. */
export function UnitToken({ power, kind, size = '1.5em', ring }: UnitTokenProps): ReactElement {
  const { icon, shape } = LOOKS[kind];
  const cast = useCast() ?? castWith(power === undefined ? [] : [power]);
  const initials = power && initialsIn(cast, power);
  return (
    <svg className={styles.token} style={{ width: size, height: size }} viewBox="-12 -12 24 24" aria-hidden>
      <path className={styles.shadow} d={shape} />
      {ring && <path className={styles.ringEdge} d={shape} />}
      {ring && <path className={styles[ring]} d={shape} />}
      <path
        className={styles.body}
        d={shape}
        style={{ fill: power ? inkIn(cast, power) : 'var(--ink-soft)' }}
      />
      <path className={styles.inlay} d={shape} />
      <g
        className={styles.icon}
        transform="translate(-7.2 -7.4)"
        dangerouslySetInnerHTML={{ __html: icon }}
      />
      {initials && (
        <g className={styles.tag} transform="translate(9 -9)">
          <circle r={5} />
          <text y={initials.length > 1 ? 2.2 : 3} className={initials.length > 1 ? styles.long : undefined}>
            {initials}
          </text>
        </g>
      )}
    </svg>
  );
}
