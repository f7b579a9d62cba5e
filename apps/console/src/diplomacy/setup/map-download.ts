import type { Board } from '@annales/diplomacy';
import { mapFileOf, mapText } from '@annales/diplomacy/files';
import { saveFile } from '../../frame/save-file';
import { chartOf } from '../map/charts';

/** A built-in map's provinces are given their places on its plate, so that an edited copy keeps its shape. */
export async function downloadMap(board: Board): Promise<void> {
  const chart = await chartOf(board);
  const placed = board.provinces.map((province) => {
    const { x, y } = chart.spotOf(province.id);
    return chart.sketch ? province : { ...province, at: [Math.round(x), Math.round(y)] as const };
  });
  const text = mapText(mapFileOf({ ...board, provinces: placed }));
  saveFile(new Blob([text], { type: 'application/json' }), `${board.id}-map.json`);
}
