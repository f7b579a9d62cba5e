import { memo, type ReactElement } from 'react';
import { useMap } from '../view/map-context';
import styles from './engraving.module.css';

/** The ruled margin. It goes last, over the regions that run off the plate. */
export const PlateFrame = memo(function PlateFrame(): ReactElement {
  const { width, height, margin } = useMap().chart.plate;
  const ruleAt = (inset: number): string => `M${inset} ${inset}H${width - inset}V${height - inset}H${inset}Z`;
  return (
    <g className={styles.frame}>
      <path className={styles.margin} d={ruleAt(0) + ruleAt(margin)} />
      <path d={ruleAt(margin - 14)} strokeWidth={2.4} />
      <path d={ruleAt(margin - 6)} strokeWidth={0.8} />
      <path d={ruleAt(margin - 3)} strokeWidth={2.6} strokeDasharray={36} strokeOpacity={0.8} />
      <path d={ruleAt(margin)} />
    </g>
  );
});
