import { memo, useId, type ReactElement } from 'react';
import { useMap } from '../../../map';
import type { Facts } from '../tokens/facts';
import styles from './veils.module.css';

const HATCH = 7;

const Veil = memo(function Veil({ territory, fill }: { territory: string; fill: string }): ReactElement {
  return <path d={useMap().chart.shapeOf([territory]).area} fill={fill} />;
});

/** Unexplored land lies under a hatched veil, and stale land under a thin plain one. */
export function Veils({ territories }: { territories: readonly Facts[] }): ReactElement {
  const hatching = useId();
  const fills = { unknown: `url(#${hatching})`, stale: 'currentcolor' };
  return (
    <g className={styles.veils}>
      <pattern
        id={hatching}
        width={HATCH}
        height={HATCH}
        patternUnits="userSpaceOnUse"
        patternTransform="rotate(-30)"
      >
        <rect className={styles.mist} width={HATCH} height={HATCH} />
        <rect className={styles.hatch} width={HATCH} height={1} />
      </pattern>
      {territories.map(
        ({ id, sight }) => sight !== 'clear' && <Veil key={id} territory={id} fill={fills[sight]} />,
      )}
    </g>
  );
}
