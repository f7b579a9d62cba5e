import { useEffectEvent, useId, useLayoutEffect, useMemo, useRef } from 'react';
import type { CSSProperties, ReactElement, ReactNode } from 'react';
import type { Chart } from '../chart';
import { Camera } from './camera';
import { steer, ZOOM_STEP } from './keys';
import { MapContext } from './map-context';
import styles from './map-view.module.css';
import { Tip } from './tip';
import { usePointing, type Pointing } from './use-pointing';

interface MapViewProps extends Pointing {
  readonly chart: Chart;
  readonly label: string;
  /** The browser's tooltip for whatever is under the pointer. */
  readonly title?: string;
  /** Frames the opening view. When the key changes, the map glides to these regions unless they are in view. */
  readonly focus?: { readonly key: number | string; readonly regions: readonly string[] };
  /** When these regions change, the map pans to keep them about its middle. */
  readonly follow?: readonly string[];
  /** Is brought into view when it changes, or when the cover at the bottom does. */
  readonly selected?: string;
  /** Pixels that something else covers. */
  readonly insetBottom?: number;
  readonly tip?: { readonly region: string; readonly clearOf?: string; readonly content: ReactNode };
  readonly children: ReactNode;
}

/** A map that fills its container, to pan, zoom and choose from. Its children are sheets and pins. */
export function MapView(props: MapViewProps): ReactElement {
  const { chart, label, title, focus, follow, selected, insetBottom = 0, tip, children } = props;
  const id = useId();
  const viewport = useRef<HTMLDivElement>(null);
  const parts = useMemo(
    () => ({ chart, camera: new Camera(chart.plate, chart.framing), landId: `${id}land` }),
    [chart, id],
  );
  const { camera } = parts;
  const pointing = usePointing(chart, camera, props);
  const showFocus = useEffectEvent(() => camera.show(chart.pointsOf(focus?.regions ?? [])));
  const followAction = useEffectEvent(() => follow && camera.follow(chart.pointsOf(follow)));
  const followed = follow?.join();
  const cover: CSSProperties & { '--covered': string } = { '--covered': `${insetBottom}px` };

  useLayoutEffect(() => (viewport.current ? camera.attach(viewport.current) : undefined), [camera]);
  useLayoutEffect(() => camera.cover(insetBottom), [camera, insetBottom]);
  useLayoutEffect(() => {
    if (selected) camera.reveal(chart.labelOf(selected).at);
  }, [camera, chart, selected, insetBottom]);
  useLayoutEffect(() => showFocus(), [camera, focus?.key]);
  useLayoutEffect(() => followAction(), [followed]);

  return (
    <MapContext value={parts}>
      <div className={styles.map}>
        <div
          ref={viewport}
          className={styles.viewport}
          role="application"
          aria-label={label}
          aria-describedby={`${id}help`}
          title={title}
          tabIndex={0}
          onKeyDown={(event) => steer(camera, event)}
          {...pointing}
        >
          {children}
        </div>
        <p id={`${id}help`} hidden>
          Arrow keys pan; plus and minus zoom. Tab enters the map, where arrow keys go from place to place and
          Enter selects.
        </p>
        {tip && (
          <Tip region={tip.region} clearOf={tip.clearOf}>
            {tip.content}
          </Tip>
        )}
        <div className={styles.zoom} style={cover}>
          <button type="button" aria-label="Zoom in" onClick={() => camera.zoomBy(ZOOM_STEP)}>
            +
          </button>
          <button type="button" aria-label="Zoom out" onClick={() => camera.zoomBy(1 / ZOOM_STEP)}>
            −
          </button>
        </div>
      </div>
    </MapContext>
  );
}
