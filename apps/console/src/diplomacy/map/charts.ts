import type { SeaPlate } from '@annales/atlas';
import { type Board, type MapName, mapNameOf } from '@annales/diplomacy';
import { BoardChart } from './board-chart';
import { GROUNDS } from './grounds';
import { OWN_LEGEND } from './sheets/legend-layout';
import { sketchOf } from './sketch';

const PLATES: Readonly<Record<MapName, () => Promise<SeaPlate>>> = {
  standard: async () => (await import('@annales/atlas/maps/europe/europe-plate')).EUROPE_PLATE,
  antiquity: async () => (await import('@annales/atlas/maps/antiquity/antiquity-plate')).ANTIQUITY_PLATE,
  aegean: async () => (await import('@annales/atlas/maps/aegean/aegean-plate')).AEGEAN_PLATE,
  india: async () => (await import('@annales/atlas/maps/india/india-plate')).INDIA_PLATE,
};

/** Every moment of a replay brings its own copy of the board, so charts are also kept by what a board holds. */
const byBoard = new WeakMap<Board, Promise<BoardChart>>();
const byContent = new Map<string, Promise<BoardChart>>();

function depicts({ labels }: SeaPlate, { provinces }: Board): boolean {
  const drawn = new Set(labels.map(({ region }) => region));
  return drawn.size === provinces.length && provinces.every(({ id }) => drawn.has(id));
}

async function draw(board: Board): Promise<BoardChart> {
  const map = mapNameOf(board);
  const plate = map && (await PLATES[map]());
  if (plate && depicts(plate, board)) return new BoardChart(plate, GROUNDS[map]);
  const { sketchPlate } = await import('@annales/atlas/sketched');
  return new BoardChart(sketchPlate(sketchOf(board), OWN_LEGEND));
}

/** A built-in map's plate, or a sketch of any other. A board always gets the same promise, for React to wait on. */
export function chartOf(board: Board): Promise<BoardChart> {
  const known = byBoard.get(board);
  if (known) return known;
  const content = JSON.stringify([board.id, board.provinces, board.borders]);
  const chart = byContent.get(content) ?? draw(board);
  byContent.set(content, chart);
  byBoard.set(board, chart);
  return chart;
}
