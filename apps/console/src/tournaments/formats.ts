import type { Tournament } from '@annales/client';
import { GAMES } from '../registry';

/** The kinds of board that the console offers. The API takes any other. */
export const FORMATS = [...GAMES].flatMap(([game, entry]) =>
  'formats' in entry ? entry.formats.map((format) => ({ ...format, game })) : [],
);

/** Absent for a tournament that is of no format here. */
export function formatNameOf({ game, seats, options }: Tournament): string | undefined {
  const chosen = new Map(Object.entries(options));
  const fitting = FORMATS.find(
    (format) =>
      format.game === game &&
      format.seats === seats &&
      Object.entries(format.options).every(([name, value]) => chosen.get(name) === value),
  );
  return fitting?.label;
}

export function optionalRulesOf({ game, options }: Tournament): string[] {
  const entry = GAMES.get(game);
  const names = entry && 'formats' in entry ? entry.optionalRules : undefined;
  return Object.entries(options).flatMap(([option, value]) =>
    value === true ? (names?.[option] ?? []) : [],
  );
}
