import type { ReactElement } from 'react';
import { pinnedAt, useMap } from '../../../map';
import styles from './battle-marker.module.css';
import { OPTION_SHAPES } from './option-icon';

interface BattleMarkerProps {
  readonly territory: string;
  /** Where the attack comes from. */
  readonly from?: string;
}

/** Crossed swords by a territory's token, on the side away from the attack's arrow. It belongs in `Pins`. */
export function BattleMarker({ territory, from = territory }: BattleMarkerProps): ReactElement {
  const { chart } = useMap();
  const { at } = chart.labelOf(territory);
  const side = chart.labelOf(from).at.y < at.y ? 'below' : 'above';
  return (
    <svg
      className={styles.battle}
      style={pinnedAt(at, chart.plate)}
      data-side={side}
      viewBox="-6 -6 28 28"
      aria-hidden
    >
      <circle className={styles.alarm} cx={8} cy={8} r={13} />
      <circle className={styles.disc} cx={8} cy={8} r={13} />
      <path d={OPTION_SHAPES.attack} />
      <path d={OPTION_SHAPES.attack} transform="matrix(-1 0 0 1 16 0)" />
    </svg>
  );
}
