import { packLine, type Line, type PackedLine, type Point } from '../plate/line';
import type { Plate } from '../plate/plate';
import { draft } from './engraving/draft';
import { graticuleOf } from './engraving/graticule';
import { MARGIN, middleOf, type Box } from './engraving/layout';
import type { Feature } from './engraving/scenery';
import { idOf, namesFor } from './names';

/** It comes with no picture of its ground, so it says what to draw there. */
export interface GeneratedPlate extends Plate {
  readonly scenery: readonly Feature[];
  /** Open sea for a cartouche. */
  readonly title: Box;
}

/** The geometry of the land that `generateRegions` gives for the same seed and count. */
export function generatePlate(seed: string, count: number): GeneratedPlate {
  const { layout, coasts, inland, labels, rivers, scenery, lettering } = draft(seed, count);
  const { left, top, width, height } = layout.sheet;
  const ids = namesFor(seed, count).map(idOf);
  const regionOf = (holder: number): string | null => ids[holder] ?? null;
  const place = ({ x, y }: Point): Point => ({ x: Math.round(x - left), y: Math.round(y - top) });
  const pack = (line: Line): PackedLine => packLine(line.map(({ x, y }) => ({ x: x - left, y: y - top })));
  const corner = place({ x: layout.title.left, y: layout.title.top });
  const borders = [...inland, ...coasts.flat()].filter(({ inside }) => regionOf(inside) !== null);
  return {
    width,
    height,
    margin: MARGIN,
    compass: { at: place(middleOf(layout.compass)), north: 0 },
    title: { ...layout.title, left: corner.x, top: corner.y },
    labels: labels.map((at, region) => ({ region: ids[region] ?? '', at: place(at), side: 'below' })),
    lettering: lettering.map((words) => ({ ...words, at: place(words.at) })),
    scenery: scenery.map((feature) => ({ ...feature, at: place(feature.at) })),
    borders: borders.map(({ inside, outside, line }) => ({
      left: regionOf(outside),
      right: regionOf(inside),
      line: pack(line),
    })),
    coasts: coasts.map((ring) =>
      ring.map(({ inside, line }) => ({ region: regionOf(inside), line: pack(line) })),
    ),
    rivers: rivers.map(pack),
    graticule: graticuleOf(width, height).map(packLine),
    crossings: [],
    straits: [],
    lakes: [],
    flush: true,
  };
}
