import { type Checked, pass, refuse } from '@annales/engine';

export const SETTINGS = {
  rows: { least: 1, usual: 14, most: 200 },
  cols: { least: 2, usual: 28, most: 200 },
  soldiers: { least: 1, usual: 50, most: 2000 },
  obstacles: { least: 0, usual: 30, most: 39_998 },
} as const;

export interface Settings {
  readonly rows: number;
  readonly cols: number;
  /** In each army. */
  readonly soldiers: number;
  readonly obstacles: number;
}

export const USUAL_SETTINGS: Settings = {
  rows: SETTINGS.rows.usual,
  cols: SETTINGS.cols.usual,
  soldiers: SETTINGS.soldiers.usual,
  obstacles: SETTINGS.obstacles.usual,
};

export const SETTING_NAMES = ['rows', 'cols', 'soldiers', 'obstacles'] as const;

/** Checks the choices and fills in the rest. On a small field, the usual armies and obstacles shrink to suit. */
export function readSettings(chosen: Readonly<Partial<Record<keyof Settings, unknown>>>): Checked<Settings> {
  const given: Partial<Record<keyof Settings, number>> = {};
  for (const name of SETTING_NAMES) {
    if (chosen[name] === undefined || chosen[name] === null) continue;
    const count = readCount(name, chosen[name]);
    if (!count.ok) return count;
    given[name] = count.value;
  }
  const { rows = USUAL_SETTINGS.rows, cols = USUAL_SETTINGS.cols } = given;
  const squares = rows * cols;
  const { soldiers = Math.min(USUAL_SETTINGS.soldiers, Math.ceil(squares / 4)) } = given;
  const spare = Math.max(0, squares - 2 * soldiers);
  const { obstacles = Math.min(USUAL_SETTINGS.obstacles, Math.floor(spare / 4)) } = given;
  if (2 * soldiers + obstacles <= squares) return pass({ rows, cols, soldiers, obstacles });
  const load = `${soldiers} soldiers a side and ${obstacles} obstacles`;
  return refuse('bad-option', `${load} do not fit on the ${squares} squares of a ${rows} × ${cols} field.`);
}

/** A command line gives it as text. */
function readCount(name: keyof Settings, chosen: unknown): Checked<number> {
  const { least, most } = SETTINGS[name];
  const count = typeof chosen === 'string' && /^\s*\d+\s*$/.test(chosen) ? Number(chosen) : chosen;
  if (typeof count === 'number' && Number.isInteger(count) && count >= least && count <= most)
    return pass(count);
  const detail = `${name} must be a whole number from ${least} to ${most}, not ${JSON.stringify(chosen)}.`;
  return refuse('bad-option', detail);
}
