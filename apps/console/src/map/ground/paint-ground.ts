import { pathOf, unpackLine, type Line } from '@annales/atlas';
import type { Feature, GeneratedPlate } from '@annales/atlas/generated';
import { textures } from './paper';

type Brush = CanvasRenderingContext2D;

/** A part of a plate, which may reach past its edges into more sea. */
export interface Cut {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

const LAND = '#f3e6c5';
const SEA = '#c6d5ca';
const TEXTURE_SCALE = 2.2;
/** Water lines are too soft to need every point of a coast. */
const COAST_STEP = 3;

/** From the open sea inwards, each band over the last. */
const WATERS = [
  { offshore: 44, water: '#c3d3c9', line: '#c3d3c9' },
  { offshore: 31, water: '#c0d2c9', line: '#bacdc5' },
  { offshore: 21, water: '#bcd0c8', line: '#afc6c0' },
  { offshore: 14.2, water: '#b8cdc6', line: '#a5bfbb' },
  { offshore: 9.4, water: '#b3cac5', line: '#9bb8b6' },
  { offshore: 5.6, water: '#aec7c3', line: '#8fafb0' },
  { offshore: 2.6, water: '#a8c3c1', line: '#82a6aa' },
];
const WATER_LINE = 0.9;

/** The colour that gathers under each kind of scenery. */
const UNDERPAINT: Record<Feature['kind'], { rgb: string; opacity: number; radius: number }> = {
  peak: { rgb: '122 96 66', opacity: 0.34, radius: 26 },
  hill: { rgb: '170 128 62', opacity: 0.2, radius: 36 },
  tree: { rgb: '112 138 72', opacity: 0.14, radius: 19 },
};

function paintWater(brush: Brush, coasts: readonly Line[]): void {
  const coarse = coasts.map((ring) => ring.filter((_, index) => index % COAST_STEP === 0));
  const coast = new Path2D(coarse.map((ring) => `${pathOf([ring])}Z`).join(''));
  const stroke = (colour: string, reach: number): void => {
    brush.strokeStyle = colour;
    brush.lineWidth = 2 * reach;
    brush.stroke(coast);
  };
  brush.lineJoin = 'round';
  for (const { offshore, water, line } of WATERS) {
    stroke(line, offshore + WATER_LINE);
    stroke(water, offshore);
  }
}

function loadTexture(brush: Brush, tile: HTMLCanvasElement): void {
  const pattern = brush.createPattern(tile, 'repeat');
  pattern?.setTransform(new DOMMatrix().scale(TEXTURE_SCALE));
  brush.fillStyle = pattern ?? 'transparent';
}

function underpaint(brush: Brush, { kind, at }: Feature): void {
  const { rgb, opacity, radius } = UNDERPAINT[kind];
  const blot = brush.createRadialGradient(at.x, at.y, 0, at.x, at.y, radius);
  blot.addColorStop(0, `rgb(${rgb} / ${opacity})`);
  blot.addColorStop(1, `rgb(${rgb} / 0)`);
  brush.fillStyle = blot;
  brush.fillRect(at.x - radius, at.y - radius, 2 * radius, 2 * radius);
}

function paintLand(brush: Brush, coasts: readonly Line[], scenery: readonly Feature[]): void {
  const land = new Path2D(pathOf(coasts));
  brush.fillStyle = LAND;
  brush.fill(land, 'evenodd');
  loadTexture(brush, textures().relief);
  brush.fill(land, 'evenodd');
  for (const feature of scenery) underpaint(brush, feature);
}

function age(brush: Brush, { left, top, width, height }: Cut): void {
  brush.translate(left, top);
  loadTexture(brush, textures().stains);
  brush.fillRect(0, 0, width, height);
  const browning = brush.createRadialGradient(0.5, 0.5, 0.35, 0.5, 0.5, 0.75);
  browning.addColorStop(0, 'rgb(150 116 44 / 0)');
  browning.addColorStop(1, 'rgb(150 116 44 / 0.14)');
  brush.scale(width, height);
  brush.fillStyle = browning;
  brush.fillRect(0, 0, 1, 1);
}

/** Parchment, relief and the lines that follow the shore, at `zoom` pixels to one of the plate's. */
export function paintGround(canvas: HTMLCanvasElement, plate: GeneratedPlate, cut: Cut, zoom: number): void {
  canvas.width = Math.round(cut.width * zoom);
  canvas.height = Math.round(cut.height * zoom);
  const brush = canvas.getContext('2d', { alpha: false });
  if (!brush) return;
  const coasts = plate.coasts.map((shores) => shores.flatMap(({ line }) => unpackLine(line)));
  brush.scale(canvas.width / cut.width, canvas.height / cut.height);
  brush.fillStyle = SEA;
  brush.fillRect(0, 0, cut.width, cut.height);
  brush.translate(-cut.left, -cut.top);
  paintWater(brush, coasts);
  paintLand(brush, coasts, plate.scenery);
  age(brush, cut);
}
