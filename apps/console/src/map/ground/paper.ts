import { noiseFrom, type Noise } from '@annales/atlas/generated';
import { diceFromSeed } from '@annales/engine';

const TILE = 256;
const BROWN = [92, 62, 28];
const CREAM = [255, 251, 232];

/** From −1, the palest, to 1, the darkest. */
type Shading = (x: number, y: number) => number;

/** Fades four shifted copies into each other, so that the tile has no seam. */
function seamless(shade: Shading): Shading {
  const alongRow = (x: number, y: number): number =>
    (shade(x, y) * (TILE - x) + shade(x - TILE, y) * x) / TILE;
  return (x, y) => (alongRow(x, y) * (TILE - y) + alongRow(x, y - TILE) * y) / TILE;
}

function tileOf(shade: Shading): HTMLCanvasElement {
  const image = new ImageData(TILE, TILE);
  for (let pixel = 0; pixel < TILE * TILE; pixel++) {
    const depth = shade(pixel % TILE, Math.floor(pixel / TILE));
    image.data.set(depth > 0 ? BROWN : CREAM, 4 * pixel);
    image.data[4 * pixel + 3] = 255 * Math.abs(depth);
  }
  const tile = Object.assign(document.createElement('canvas'), { width: TILE, height: TILE });
  tile.getContext('2d')?.putImageData(image, 0, 0);
  return tile;
}

function octaves(seed: string, grains: readonly number[]): Noise[] {
  const dice = diceFromSeed(seed);
  return grains.map((grain) => noiseFrom(dice, grain));
}

function stains(): Shading {
  const fields = octaves('stains', [48, 13, 3, 1]);
  return seamless((x, y) => fields.reduce((sum, field) => sum + 0.032 * field({ x, y }), 0));
}

/** Ridges, lit from the top left. */
function relief(): Shading {
  const fields = octaves('relief', [27, 12, 5.5]);
  // The sheet is turned, or ridges would follow the noise's grid.
  const heightAt = (x: number, y: number): number =>
    fields.reduce(
      (sum, field, rank) => sum - Math.abs(field({ x: x + 0.5 * y, y: y - 0.5 * x })) / 2 ** rank,
      0,
    );
  return seamless((x, y) => 0.95 * (heightAt(x, y) - heightAt(x + 1, y + 1)));
}

interface Textures {
  readonly stains: HTMLCanvasElement;
  readonly relief: HTMLCanvasElement;
}

let made: Textures | undefined;

/** Tiles that every map shares, so that a large map takes no longer to shade than a small one. */
export function textures(): Textures {
  made ??= { stains: tileOf(stains()), relief: tileOf(relief()) };
  return made;
}
