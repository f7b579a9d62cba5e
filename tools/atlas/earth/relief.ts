import path from 'node:path';
import sharp from 'sharp';
import type { Size } from '../definition';
import { Grid } from '../geometry/grid';
import type { Projection } from './projection';

/** A crop of ETOPO5. Its grey level is `gain` times the root of the height, so that lowlands keep their detail. */
const RELIEF = { file: 'relief.webp', west: -35, north: 76, width: 1380, cellsPerDegree: 12, gain: 3.5 };

/** The crop is enlarged and blurred first, or its cells would show as facets. */
const ENLARGEMENT = 3;
const BLUR = 1.1;

/** The height in metres under each pixel of the plate. */
export async function heightsOf(size: Size, projection: Projection): Promise<Grid> {
  const { data, info } = await sharp(path.join(__dirname, RELIEF.file))
    .resize(RELIEF.width * ENLARGEMENT)
    .blur(BLUR)
    .extractChannel(0)
    .raw()
    .toBuffer({ resolveWithObject: true });
  const greys = Grid.of(info, (x, y) => data[y * info.width + x] ?? 0);
  const cellOf = (degrees: number): number =>
    degrees * RELIEF.cellsPerDegree * ENLARGEMENT + (ENLARGEMENT - 1) / 2;

  return Grid.of(size, (x, y) => {
    const [longitude, latitude] = projection.placeAt({ x, y });
    const grey = greys.sample(cellOf(longitude - RELIEF.west), cellOf(RELIEF.north - latitude));
    return (grey / RELIEF.gain) ** 2;
  });
}
