import { Argument, program } from 'commander';
import { readFile } from 'node:fs/promises';
import sharp from 'sharp';
import { CELLS_PER_DEGREE, CROPS, GAIN, type Crop } from './crops';

/** The file ends with its heights: big-endian floats, in rows from the south pole that run east from Greenwich. */
const GLOBE = { columns: 360 * CELLS_PER_DEGREE, rows: 180 * CELLS_PER_DEGREE + 1, bytesPerCell: 4 };
const HEIGHTS_BYTES = GLOBE.columns * GLOBE.rows * GLOBE.bytesPerCell;
const SIGNATURE = 'CDF';
const QUALITY = 96;

function metresAt(heights: Buffer, column: number, row: number): number {
  const cell = row * GLOBE.columns + ((column + GLOBE.columns) % GLOBE.columns);
  return Math.max(0, heights.readFloatBE(cell * GLOBE.bytesPerCell));
}

async function writeCrop(heights: Buffer, { file, west, east, south, north }: Crop): Promise<void> {
  const width = (east - west) * CELLS_PER_DEGREE;
  const height = (north - south) * CELLS_PER_DEGREE;
  const greys = Uint8ClampedArray.from({ length: width * height }, (_, cell) => {
    const column = west * CELLS_PER_DEGREE + (cell % width);
    const row = (north + 90) * CELLS_PER_DEGREE - Math.floor(cell / width);
    return GAIN * Math.sqrt(metresAt(heights, column, row));
  });
  await sharp(greys, { raw: { width, height, channels: 1 } })
    .webp({ quality: QUALITY })
    .toFile(file);
}

async function main(name: keyof typeof CROPS, source: string): Promise<void> {
  const bytes = await readFile(source).catch(() => program.error(`${source} cannot be read.`));
  const isEtopo = bytes.length > HEIGHTS_BYTES && bytes.toString('latin1', 0, SIGNATURE.length) === SIGNATURE;
  if (!isEtopo) program.error(`${source} is not ETOPO5 as a netCDF file.`);
  await writeCrop(bytes.subarray(-HEIGHTS_BYTES), CROPS[name]);
}

void program
  .addArgument(new Argument('<crop>', 'the crop to write').choices(Object.keys(CROPS)))
  .argument('<source>', "etopo5.cdf, from Debian's ferret-datasets")
  .action(main)
  .parseAsync();
