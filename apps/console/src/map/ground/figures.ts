import type { Feature } from '@annales/atlas/generated';

/** SVG path data: a figure's outline, and its side that is away from the light. */
export interface Figure {
  readonly body: string;
  readonly shade: string;
}

/** Path data in relative steps, about the spot where the figure stands. Each begins with its move. */
const FIGURES: Record<Feature['kind'], Figure> = {
  peak: {
    body: 'm-17 10l7-11 3 1 7-15 5 9 3 1 9 15',
    shade: 'm0-15l5 9 3 1 9 15-12 1-4-8 2-5-4-5z',
  },
  hill: {
    body: 'm-14 4c5-2 7-10 13-10s9 8 15 10',
    shade: 'm0-6c5 1 8 8 14 10l-9 0c1-4-1-8-5-10z',
  },
  tree: {
    body: 'm0 5l0-3c-6 1-5-5-3-5 0-5 6-5 6 0 2 0 3 6-3 5',
    shade: 'm2-5c4 3 4 8-2 7 2-2 3-4 2-7z',
  },
};

/** Figures are joined into one path for each patch, as a large map has thousands. */
const PATCH = { width: 480, height: 480 };
/** Peaks overlap, so they are joined only in thin rows, and nearer rows hide farther ones. */
const PEAK_ROW = 11;

export interface Patch extends Figure {
  readonly key: string;
  readonly kind: Feature['kind'];
}

function placed(path: string, { at, size }: Feature): string {
  const scaled = path.replace(/-?\d+/g, (length) => ` ${(Number(length) * size).toFixed(1)}`);
  return `M${at.x} ${at.y}${scaled}`;
}

/** In the order to draw them, if `scenery` runs from the top down. */
export function patchesOf(scenery: readonly Feature[]): Patch[] {
  const patches = new Map<string, Patch>();
  for (const feature of scenery) {
    const { kind, at } = feature;
    const row = Math.floor(at.y / (kind === 'peak' ? PEAK_ROW : PATCH.height));
    const key = `${kind} ${row} ${Math.floor(at.x / PATCH.width)}`;
    const { body = '', shade = '' } = patches.get(key) ?? {};
    patches.set(key, {
      key,
      kind,
      body: body + placed(FIGURES[kind].body, feature),
      shade: shade + placed(FIGURES[kind].shade, feature),
    });
  }
  return [...patches.values()];
}
