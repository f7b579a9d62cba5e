import sharp from 'sharp';
import type { Size } from '../definition';
import { Grid } from '../geometry/grid';
import { CELLS_PER_DEGREE, GAIN, type Crop } from './crops';
import type { Projection } from './projection';

/** The crop is enlarged and blurred first, or its cells would show as facets. */
const ENLARGEMENT = 3;
const BLUR = 1.1;

/** The height in metres under each pixel of the plate. */
export async function heightsOf(size: Size, projection: Projection, crop: Crop): Promise<Grid> {
  const { data, info } = await sharp(crop.file)
    .resize((crop.east - crop.west) * CELLS_PER_DEGREE * ENLARGEMENT)
    .blur(BLUR)
    .extractChannel(0)
    .raw()
    .toBuffer({ resolveWithObject: true });
  const greys = Grid.of(info, (x, y) => data[y * info.width + x] ?? 0);
  const cellOf = (degrees: number): number =>
    degrees * CELLS_PER_DEGREE * ENLARGEMENT + (ENLARGEMENT - 1) / 2;

  return Grid.of(size, (x, y) => {
    const [longitude, latitude] = projection.placeAt({ x, y });
    const grey = greys.sample(cellOf(longitude - crop.west), cellOf(crop.north - latitude));
    return (grey / GAIN) ** 2;
  });
}
