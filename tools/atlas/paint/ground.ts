import sharp from 'sharp';
import type { Size } from '../definition';
import type { Survey } from '../earth/survey';
import { distancesFrom } from '../geometry/distances';
import { Grid, mix } from '../geometry/grid';
import { noise } from '../geometry/noise';
import { hillShade } from './hills';

/** Image pixels to one of the plate's. */
const ZOOM = 2;
const QUALITY = 84;

/** For red, green and blue: the bare land and sea, and how much hills, water and age take from each. */
const CHANNELS = [
  { land: 243, sea: 203, hills: 0.85, water: 1.15, age: 0.6 },
  { land: 230, sea: 216, hills: 1, water: 0.72, age: 0.95 },
  { land: 197, sea: 203, hills: 1.15, water: 0.5, age: 1.6 },
];

const WATER_LINES = [2.6, 5.6, 9.4, 14.2, 20.5].map((offshore, index) => ({
  offshore,
  ink: 0.3 * 0.74 ** index,
}));
const WATER_LINE_REACH = 0.65;
const SHALLOWS = { tint: 0.17, reach: 16 };

const STAINS = [
  { grain: 170, depth: 0.02 },
  { grain: 41, depth: 0.013 },
  { grain: 7, depth: 0.008 },
  { grain: 1.3, depth: 0.009 },
];
const BROWNED_EDGE = 0.07;

function waterTint(distance: number): number {
  let tint = SHALLOWS.tint * Math.exp(-distance / SHALLOWS.reach);
  for (const { offshore, ink } of WATER_LINES) {
    tint += ink * Math.max(0, 1 - Math.abs(distance - offshore) / WATER_LINE_REACH);
  }
  return tint;
}

function ageOfPaper(size: Size): Grid {
  return Grid.of(size, (x, y) => {
    const towardsEdge = ((2 * x) / size.width - 1) ** 4 + ((2 * y) / size.height - 1) ** 4;
    return STAINS.reduce(
      (age, { grain, depth }) => age - depth * noise(x, y, grain),
      BROWNED_EDGE * towardsEdge,
    );
  });
}

/** The still image under a map, as WebP: parchment, hills, and the lines that follow the shore. */
export function paintGround({ heights, landAt }: Survey): Promise<Buffer> {
  const land = landAt(ZOOM);
  const offshore = distancesFrom(land, (x, y) => land.at(x, y) > 0.5);
  const hills = hillShade(heights);
  const paper = ageOfPaper(heights);

  const pixels = new Uint8ClampedArray(land.width * land.height * CHANNELS.length);
  let next = 0;
  land.forEach((dry, x, y) => {
    const shade = hills.sample(x / ZOOM, y / ZOOM);
    const age = paper.sample(x / ZOOM, y / ZOOM);
    const water = dry < 1 ? waterTint(offshore.at(x, y) / ZOOM) : 0;
    for (const channel of CHANNELS) {
      const fresh = mix(
        channel.sea * (1 - water * channel.water),
        channel.land * (1 - shade * channel.hills),
        dry,
      );
      pixels[next++] = fresh * (1 - age * channel.age);
    }
  });
  return sharp(pixels, { raw: { width: land.width, height: land.height, channels: 3 } })
    .webp({ quality: QUALITY, smartSubsample: true })
    .toBuffer();
}
