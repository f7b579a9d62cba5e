import type { GrowthSettings } from '../definition';
import type { Survey } from '../earth/survey';
import { Grid } from '../geometry/grid';
import type { Cost } from '../geometry/march';
import { noise } from '../geometry/noise';
import { coverage, stroked } from '../geometry/raster';

const RIVER_WIDTH = 2;

/** Each owner reads the noise this many cells further on. Noise that two fronts shared would cancel out. */
const NOISE_OFFSET = 104_729;

/** What it costs to grow over each cell of land. */
export function terrainCost({ heights, rivers }: Survey, { slope, river, wobble }: GrowthSettings): Cost {
  const { width, height } = heights;
  const water = coverage(heights, stroked(rivers, RIVER_WIDTH, 'white'));
  const effort = water.map((wet, x, y) => 1 + heights.slope(x, y, 1) / slope + wet * river);
  const luck = Grid.of(heights, (x, y) => Math.exp(wobble * (noise(x, y, 5) + 0.7 * noise(x, y, 13))));

  return (x, y, owner) => {
    const cell = (y * width + x + owner * NOISE_OFFSET) % (width * height);
    return effort.at(x, y) * luck.at(cell % width, Math.floor(cell / width));
  };
}
