import type { Passages } from '@annales/atlas';
import { decodeText } from '@annales/engine/text';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { build } from './build';
import type { MapDefinition } from './definition';
import { aegean } from './maps/aegean/definition';
import { ancient } from './maps/ancient/definition';
import { antiquity } from './maps/antiquity/definition';
import { europe } from './maps/europe/definition';
import { india } from './maps/india/definition';
import { parseTable } from './table/table';
import { TableError } from './table/table-error';

const MAPS = [ancient, europe, antiquity, aegean, india];
const OUTPUT = path.join(__dirname, '../../libs/atlas/src/maps');

function onePassageToALine(passages: Passages): string {
  return `${JSON.stringify(passages).replaceAll('["', '\n["')}\n`;
}

async function buildAndWrite(map: MapDefinition, tableFile: string): Promise<void> {
  const { regions, plate, passages, ground } = await build(
    map,
    parseTable(decodeText(await readFile(tableFile))),
  );
  const folder = path.join(OUTPUT, map.id);
  const oneRegionToALine = regions.map((region) => JSON.stringify(region)).join(',\n');
  await mkdir(folder, { recursive: true });
  await writeFile(path.join(folder, 'regions.json'), `[\n${oneRegionToALine}\n]\n`);
  await writeFile(path.join(folder, 'plate.json'), `${JSON.stringify(plate)}\n`);
  if (passages) await writeFile(path.join(folder, 'passages.json'), onePassageToALine(passages));
  await writeFile(path.join(folder, 'ground.webp'), ground);
  console.log(`${map.id}: ${regions.length} regions, written to ${path.relative('.', folder)}`);
}

/** Builds the maps that are named, or else all of them. */
async function main(names: readonly string[]): Promise<void> {
  const known = MAPS.map(({ id }) => id);
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== undefined) {
    console.error(`There is no map called ${unknown}. Use ${known.join(', ')}.`);
    process.exitCode = 1;
    return;
  }
  for (const map of MAPS.filter(({ id }) => names.length === 0 || names.includes(id))) {
    const tableFile = path.join(__dirname, 'maps', map.id, 'table.txt');
    try {
      await buildAndWrite(map, tableFile);
    } catch (error) {
      if (!(error instanceof TableError)) throw error;
      console.error(`${path.relative('.', tableFile)}: ${error.message}`);
      process.exitCode = 1;
    }
  }
}

void main(process.argv.slice(2));
