import type { Size } from './framing';

export type Brush = CanvasRenderingContext2D;

/** Past this, a phone pays for pixels that nobody can see. */
const FINEST = 2;

function pixelRatio(): number {
  return Math.min(FINEST, window.devicePixelRatio);
}

/** Clears a canvas, and gives a brush that measures in the page's pixels. */
export function blank(canvas: HTMLCanvasElement, { width, height }: Size): Brush {
  const ratio = pixelRatio();
  const [across, down] = [Math.ceil(width * ratio), Math.ceil(height * ratio)];
  if (canvas.width !== across) canvas.width = across;
  if (canvas.height !== down) canvas.height = down;
  const brush = canvas.getContext('2d');
  if (!brush) throw new Error('This browser cannot draw the field.');
  brush.setTransform(ratio, 0, 0, ratio, 0, 0);
  brush.clearRect(0, 0, width, height);
  return brush;
}

/** A picture to copy many times. It is drawn about the origin, in a square whose side is 1. */
export function sprite(side: number, draw: (brush: Brush) => void): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  blank(canvas, { width: side, height: side });
  const brush = canvas.getContext('2d');
  brush?.setTransform(canvas.width, 0, 0, canvas.height, canvas.width / 2, canvas.height / 2);
  if (brush) draw(brush);
  return canvas;
}

/** A number from 0 to 1 that is always the same for the same place, so that the scenery holds still. */
export function scatter(first: number, second: number): number {
  const wave = Math.sin(first * 127.1 + second * 311.7) * 43758.5453;
  return wave - Math.floor(wave);
}
