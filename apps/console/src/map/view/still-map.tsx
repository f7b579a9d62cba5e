import { type ReactElement, type ReactNode, useId, useMemo } from 'react';
import type { Chart } from '../chart';
import { Camera } from './camera';
import { MapContext } from './map-context';
import styles from './still-map.module.css';

interface StillMapProps {
  readonly chart: Chart;
  readonly label: string;
  /** Drawings, but no sheets or pins, which follow a camera. */
  readonly children: ReactNode;
}

/** A picture of a whole plate, as large as fits its container, which must have a size of its own. */
export function StillMap({ chart, label, children }: StillMapProps): ReactElement {
  const id = useId();
  const parts = useMemo(
    () => ({ chart, camera: new Camera(chart.plate, chart.framing), landId: `${id}land` }),
    [chart, id],
  );
  const aspectRatio = chart.plate.width / chart.plate.height;
  const shape = { aspectRatio, width: `min(100cqw, ${100 * aspectRatio}cqh)` };
  return (
    <MapContext value={parts}>
      <div className={styles.mount}>
        <div role="img" aria-label={label} className={styles.picture} style={shape}>
          {children}
        </div>
      </div>
    </MapContext>
  );
}
