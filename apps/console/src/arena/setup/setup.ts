import { isBuiltIn, readSettings, type Settings, SETTINGS, USUAL_SETTINGS } from '@annales/arena';
import type { BattleSummary, FighterChoice, FighterLabel, SavedChoice, SourceChoice } from '@annales/client';
import { type Checked, formatWhole, refuse } from '@annales/engine';

/** A battle as its form holds it. An army is a built-in class, `DRAFT`, or a saved soldier's id. */
export type Setup = Readonly<Record<keyof Settings | 'red' | 'blue', string>>;

export const DRAFT = 'draft';

export const SETTING_LABELS: Readonly<Record<keyof Settings, string>> = {
  rows: 'Rows',
  cols: 'Columns',
  soldiers: 'Soldiers a side',
  obstacles: 'Obstacles',
};

export const SETTING_NAMES = Object.keys(SETTING_LABELS) as (keyof Settings)[];

function setupFrom({ rows, cols, soldiers, obstacles }: Settings, red: string, blue: string): Setup {
  return { red, blue, rows: `${rows}`, cols: `${cols}`, soldiers: `${soldiers}`, obstacles: `${obstacles}` };
}

export const USUAL_SETUP = setupFrom(USUAL_SETTINGS, 'easy', 'medium');

/** A battle keeps no source, so the draft stands in for code that was never saved. */
export function setupOf({ settings, fighters }: Pick<BattleSummary, 'settings' | 'fighters'>): Setup {
  const armyOf = ({ mind, soldierId }: FighterLabel): string =>
    mind === 'custom' ? (soldierId ?? DRAFT) : mind;
  return setupFrom(settings, armyOf(fighters.red), armyOf(fighters.blue));
}

/** The library judges. Only a single field's refusal is reworded, to call it by its label. */
export function settingsOf(setup: Setup): Checked<Settings> {
  const settings = readSettings(setup);
  if (settings.ok) return settings;
  const roomy = { rows: SETTINGS.rows.most, cols: SETTINGS.cols.most, soldiers: 1, obstacles: 0 };
  const faulty = SETTING_NAMES.find((name) => !readSettings({ ...roomy, [name]: setup[name] }).ok);
  if (!faulty) return settings;
  const { least, most } = SETTINGS[faulty];
  const range = `from ${least} to ${formatWhole(most)}`;
  return refuse('bad-option', `${SETTING_LABELS[faulty]} must be a whole number ${range}.`);
}

/** Only for a label, so a guess will do. */
const CLASS_NAME = /\bexport\s+default\s+class\s+(?!extends\b)([\p{L}\d_$]{1,60})/u;

export function ownFighterOf(army: string, draft: string): SourceChoice | SavedChoice {
  return army === DRAFT
    ? { source: draft, name: CLASS_NAME.exec(draft)?.[1] ?? 'Your draft' }
    : { soldierId: army };
}

export function fighterOf(army: string, draft: string): FighterChoice {
  return isBuiltIn(army) ? army : ownFighterOf(army, draft);
}
