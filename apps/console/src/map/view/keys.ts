import type { Point } from '@annales/atlas';
import type { KeyboardEvent } from 'react';
import type { Camera } from './camera';

export const ZOOM_STEP = 1.5;
const PAN_STEP = 120;

export const ARROWS = new Map<string, Point>([
  ['ArrowLeft', { x: -1, y: 0 }],
  ['ArrowRight', { x: 1, y: 0 }],
  ['ArrowUp', { x: 0, y: -1 }],
  ['ArrowDown', { x: 0, y: 1 }],
]);

const ZOOMS = new Map([
  ['+', ZOOM_STEP],
  ['=', ZOOM_STEP],
  ['-', 1 / ZOOM_STEP],
]);

/** With these keys held, arrows go through history and plus enlarges the page. */
export const isForBrowser = (event: KeyboardEvent): boolean => event.ctrlKey || event.metaKey || event.altKey;

export function steer(camera: Pick<Camera, 'panBy' | 'zoomBy'>, event: KeyboardEvent): void {
  if (event.defaultPrevented || isForBrowser(event)) return;
  const direction = ARROWS.get(event.key);
  const factor = ZOOMS.get(event.key);
  if (direction) camera.panBy({ x: direction.x * PAN_STEP, y: direction.y * PAN_STEP });
  if (factor) camera.zoomBy(factor);
  if (direction ?? factor) event.preventDefault();
}
