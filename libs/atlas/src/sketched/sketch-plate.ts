import { bestOf, diceFromSeed } from '@annales/engine';
import { graticuleOf } from '../generated/engraving/graticule';
import { MARGIN, middleOf } from '../generated/engraving/layout';
import { Pen } from '../generated/engraving/pen';
import { coastRuns, inlandRuns, type Run } from '../generated/engraving/runs';
import { sceneryOf } from '../generated/engraving/scenery';
import type { GeneratedPlate } from '../generated/generate-plate';
import { distance, type Line, packLine, type PackedLine, type Point } from '../plate/line';
import type { Border, Crossing, Lettering, Waters } from '../plate/plate';
import { type Sheet, sheetFor, type Size } from './sheet';
import { ORIGIN, type Site, type Sketch } from './sketch';
import { spotsOf } from './spots';
import { BLEED, Territory } from './territory';
import { Ways } from './ways';

const COMPASS_INSET = 125;
/** A sea's name stands below its token, and shrinks to keep to about one width. */
const SEA_NAME = { drop: 46, width: 330, least: 15, most: 25 };

/** Regions that touch are neighbours. Those that do not are joined by its `crossings` or its `lanes`. */
export interface SketchedPlate extends GeneratedPlate {
  readonly waters: Waters;
  /** The ways of fleets along a coast, from one of several coasts, or between neighbours that lie apart. */
  readonly lanes: readonly Crossing[];
}

const onSheet = ({ x, y }: Point): Point => ({ x: x - BLEED, y: y - BLEED });
const pack = (line: Line): PackedLine => packLine(line.map(onSheet));

function seaName({ name }: Site, { x, y }: Point): Lettering {
  const size = Math.max(SEA_NAME.least, Math.min(SEA_NAME.most, SEA_NAME.width / name.length));
  return { words: name, kind: 'sea', size, angle: 0, curve: 0, at: { x, y: y + SEA_NAME.drop } };
}

/** The emptiest corner but the bottom right, where a map's zoom buttons lie. */
function compassSpotOn({ width, height, title, spots }: Sheet): Point {
  const corners = [
    { x: width - COMPASS_INSET, y: COMPASS_INSET },
    { x: COMPASS_INSET, y: height - COMPASS_INSET },
    { x: COMPASS_INSET, y: COMPASS_INSET },
  ].filter((corner) => distance(corner, middleOf(title)) > title.width);
  return bestOf(corners, (corner) => Math.min(...spots.map((spot) => distance(spot, corner)))) ?? ORIGIN;
}

/** Draws a map from its borders alone, and always the same. `title` is the room to leave for a cartouche. */
export function sketchPlate(sketch: Sketch, title: Size): SketchedPlate {
  const { sites } = sketch;
  const sheet = sheetFor(spotsOf(sketch), title);
  const territory = new Territory(sketch, sheet);
  const { land, seas } = territory;
  const dice = diceFromSeed('a sketch');
  const pen = new Pen(territory.lattice, dice);
  const seats = territory.seats.map((seat) => pen.spot(seat));
  const spots = seats.map(onSheet);
  const ways = new Ways(sketch, spots, territory.touching);

  const borderOf = ({ inside, outside }: Run, line: Line): Border => ({
    left: sites[outside]?.id ?? null,
    right: sites[inside]?.id ?? null,
    line: pack(line),
  });
  const shores = coastRuns(land).map((ring) => ring.map((run) => borderOf(run, pen.shore(run))));
  const inland = inlandRuns(land).map((run) => borderOf(run, pen.border(run)));
  return {
    width: sheet.width,
    height: sheet.height,
    margin: MARGIN,
    title: sheet.title,
    compass: { at: compassSpotOn(sheet), north: 0 },
    labels: sites.map(({ id }, site) => ({ region: id, at: spots[site] ?? ORIGIN, side: 'below' })),
    lettering: sites.flatMap((one, site) =>
      one.terrain === 'sea' ? seaName(one, spots[site] ?? ORIGIN) : [],
    ),
    scenery: sceneryOf(land, pen, seats, dice).map((feature) => ({ ...feature, at: onSheet(feature.at) })),
    borders: [...inland, ...shores.flat().filter(({ right }) => right !== null)],
    coasts: shores.map((ring) => ring.map(({ right, line }) => ({ region: right, line }))),
    graticule: graticuleOf(sheet.width, sheet.height).map(packLine),
    crossings: ways.roads,
    lanes: ways.lanes,
    waters: {
      seas: sites.filter(({ terrain }) => terrain === 'sea').map(({ id }) => id),
      borders: inlandRuns(seas).map((run) => borderOf(run, pen.border(run))),
      bridges: [],
      coasts: ways.coasts,
    },
    rivers: [],
    straits: [],
    lakes: [],
  };
}
