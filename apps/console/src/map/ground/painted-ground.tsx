import type { GeneratedPlate } from '@annales/atlas/generated';
import { useLayoutEffect, useRef, type ReactElement } from 'react';
import styles from './ground.module.css';
import { paintGround, type Cut } from './paint-ground';

const MOST_ZOOM = 2;

interface PaintedGroundProps {
  readonly plate: GeneratedPlate;
  /** The whole plate, by default. */
  readonly cut?: Cut;
  /** The most that it may paint. */
  readonly pixels: number;
}

/** The paper of a generated map. It fills its container, under everything. */
export function PaintedGround({ plate, cut, pixels }: PaintedGroundProps): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const part = cut ?? { left: 0, top: 0, width: plate.width, height: plate.height };
    const zoom = Math.min(MOST_ZOOM, Math.sqrt(pixels / (part.width * part.height)));
    if (canvas.current) paintGround(canvas.current, plate, part, zoom);
  }, [plate, cut, pixels]);
  return <canvas ref={canvas} className={styles.ground} aria-hidden />;
}
