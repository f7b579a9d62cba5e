import type { Sketch } from '@annales/atlas/sketched';
import { type Board, Geography, type Place } from '@annales/diplomacy';

type Link = Sketch['links'][number];

export function sketchOf(board: Board): Sketch {
  const geography = Geography.of(board);
  const endAt = (place: Place): Link['ends'][0] => ({
    site: geography.area(place).index,
    coast: place.split('/')[1],
  });
  const linksOf = (by: Link['by'], borders: Board['borders']['army']): Link[] =>
    borders.map(([one, other]) => ({ by, ends: [endAt(one), endAt(other)] }));
  return {
    sites: board.provinces.map(({ id, name, terrain, at }) => ({
      id,
      name,
      terrain,
      at: at && { x: at[0], y: at[1] },
    })),
    links: [...linksOf('land', board.borders.army), ...linksOf('water', board.borders.fleet)],
  };
}
