import { type KeyboardEvent, type MouseEvent, type ReactElement, useEffect, useEffectEvent } from 'react';
import { useId, useLayoutEffect, useMemo, useRef } from 'react';
import { steer, ZOOM_STEP } from '../../../map/view/keys';
import mapView from '../../../map/view/map-view.module.css';
import { prefersStillness } from '../../../map/view/motion';
import { Easel, type Subject } from './easel';
import styles from './field-canvas.module.css';
import { nearestTo } from './framing';
import type { Ground } from './paint-ground';

interface FieldCanvasProps extends Subject {
  readonly ground: Ground;
  /** How long a round's steps and blows take. */
  readonly stepMs: number;
  readonly onSelect?: (soldier: number | undefined) => void;
}

/** The field, filling its container. */
export function FieldCanvas(props: FieldCanvasProps): ReactElement {
  const { ground, scene, selected, colourOf, stepMs, onSelect } = props;
  const helpId = useId();
  const viewport = useRef<HTMLDivElement>(null);
  const below = useRef<HTMLCanvasElement>(null);
  const between = useRef<HTMLCanvasElement>(null);
  const above = useRef<HTMLCanvasElement>(null);
  const easel = useMemo(() => new Easel(ground), [ground]);
  const { lens } = easel;

  useLayoutEffect(() => {
    if (!viewport.current || !below.current || !between.current || !above.current) return undefined;
    return easel.attach(viewport.current, {
      ground: below.current,
      fallen: between.current,
      troops: above.current,
    });
  }, [easel]);
  useLayoutEffect(() => {
    easel.show({ scene, selected, colourOf }, prefersStillness() ? 0 : stepMs);
  }, [easel, scene, selected, colourOf, stepMs]);

  function revealSelected(): void {
    const soldier = [...scene.figures, ...scene.fallen].find(({ id }) => id === selected);
    if (soldier) lens.reveal(soldier.at);
  }
  const onSelected = useEffectEvent(revealSelected);
  useEffect(() => onSelected(), [selected]);

  function zoomBy(factor: number): void {
    lens.zoomBy(factor);
    revealSelected();
  }

  function pick({ clientX, clientY, currentTarget }: MouseEvent): void {
    const { x, y } = currentTarget.getBoundingClientRect();
    const point = { x: clientX - x, y: clientY - y };
    const soldier =
      nearestTo(point, scene.figures, lens.framing) ?? nearestTo(point, scene.fallen, lens.framing);
    onSelect?.(soldier?.id);
  }

  function press(event: KeyboardEvent): void {
    // With nothing to pan, the arrows are left to step through the battle.
    if (lens.isZoomed || !event.key.startsWith('Arrow'))
      steer({ zoomBy, panBy: (shift) => lens.panBy(shift) }, event);
  }

  return (
    <div className={styles.field}>
      <div
        ref={viewport}
        className={styles.viewport}
        role="application"
        aria-label={`The field, ${ground.rows} rows by ${ground.cols} columns`}
        aria-describedby={helpId}
        tabIndex={0}
        onClick={pick}
        onKeyDown={press}
      >
        <canvas ref={below} />
        <canvas ref={between} />
        <canvas ref={above} />
      </div>
      <p id={helpId} hidden>
        Plus and minus zoom, and the arrow keys then pan.
        {onSelect &&
          ' Until then they step, and Space plays. Every soldier is also in the list after the field.'}
      </p>
      <div className={`${mapView.zoom} ${styles.zoom}`}>
        <button type="button" aria-label="Zoom in" onClick={() => zoomBy(ZOOM_STEP)}>
          +
        </button>
        <button type="button" aria-label="Zoom out" onClick={() => zoomBy(1 / ZOOM_STEP)}>
          −
        </button>
      </div>
    </div>
  );
}
