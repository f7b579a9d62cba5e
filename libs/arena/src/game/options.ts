import { type Checked, pass, refuse, unknownOption } from '@annales/engine';
import { TEAMS } from '../battle/army';
import { readSettings, SETTING_NAMES, type Settings } from '../field/settings';

export const LONGEST_SEED = 100;

export interface ArenaOptions extends Settings {
  /** Settles the field, the order of turns, every blow and the soldiers' own random numbers. Null to have one drawn. */
  readonly seed: string | null;
}

export function readOptions(chosen: Readonly<Record<string, unknown>>, seats: number): Checked<ArenaOptions> {
  const unknown = unknownOption(chosen, [...SETTING_NAMES, 'seed']);
  if (unknown) return unknown;
  if (seats !== TEAMS.length) return refuse('wrong-seat-count', 'The Arena needs two players: red and blue.');
  const settings = readSettings(chosen);
  if (!settings.ok) return settings;
  const seed = readSeed(chosen.seed ?? '');
  return seed.ok ? pass({ ...settings.value, seed: seed.value }) : seed;
}

export function readSeed(chosen: unknown): Checked<string | null> {
  if (typeof chosen !== 'string' && typeof chosen !== 'number') {
    return refuse('bad-option', 'seed must be a word or a number.');
  }
  const seed = String(chosen);
  if (/[\p{Cc}\p{Cs}]/u.test(seed)) return refuse('bad-option', 'seed may not hold control characters.');
  if (Array.from(seed).length > LONGEST_SEED) {
    return refuse('bad-option', `seed may be ${LONGEST_SEED} characters long at most.`);
  }
  return pass(seed || null);
}
