import type { GeneratedPlate } from '@annales/atlas/generated';
import { useLayoutEffect, useRef, type ReactElement } from 'react';
import styles from './ground.module.css';
import { paintGround } from './paint-ground';

const MOST_ZOOM = 2;

interface PaintedGroundProps {
  readonly plate: GeneratedPlate;
  /** The most that it may paint. */
  readonly pixels: number;
}

/** The paper of a generated map. It fills its container, under everything. */
export function PaintedGround({ plate, pixels }: PaintedGroundProps): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const zoom = Math.min(MOST_ZOOM, Math.sqrt(pixels / (plate.width * plate.height)));
    if (canvas.current) paintGround(canvas.current, plate, zoom);
  }, [plate, pixels]);
  return <canvas ref={canvas} className={styles.ground} aria-hidden />;
}
