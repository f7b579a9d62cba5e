import type { Exclusion } from '@annales/client';
import type { EntityManager } from 'typeorm';
import { designedOption } from '../games/designed-option';
import { playersOf, type SeatedGame } from '../games/seated-game';

export const EXCLUSIONS: Readonly<Record<Exclusion, string>> = {
  older: 'It began before this server kept ratings.',
  import: 'It was imported from a file.',
  copy: 'It was loaded or branched from another game.',
  designed: 'Its host set a map, position or goal of their own.',
  computer: 'A computer has a seat from the start.',
  alone: 'It has only one seat.',
  'hot-seat': 'One person plays more than one side.',
  guest: 'A guest has a seat. Every player needs an account from the start.',
  undo: 'An order was taken back.',
};

const SELECT_FACTS = `
  SELECT kind = 'import' AS "isImport", origin_id IS NOT NULL AS "isCopy",
    EXISTS (SELECT FROM users WHERE id = ANY($2) AND username IS NULL) AS "hasGuest"
  FROM games WHERE id = $1`;

type Facts = Record<'isImport' | 'isCopy' | 'hasGuest', boolean>;

/** What would keep a game out of the league, were it to start with those who are seated now. */
export async function exclusionAtStart(manager: EntityManager, game: SeatedGame): Promise<Exclusion | null> {
  const { stream, seats, options } = game;
  const players = playersOf(game);
  const [facts] = await manager.query<[Facts]>(SELECT_FACTS, [stream.id, players]);
  if (facts.isImport) return 'import';
  if (facts.isCopy) return 'copy';
  if (seats.some(({ computer }) => computer !== null)) return 'computer';
  if (seats.length < 2) return 'alone';
  if (players.length < seats.filter(({ userId }) => userId !== null).length) return 'hot-seat';
  if (designedOption(stream.rules, options) !== undefined) return 'designed';
  return facts.hasGuest ? 'guest' : null;
}

/** An undo by someone who goes on to leave does not count, or a quitter could spoil the game for the rest. */
export function isSpoiltByUndo(entrants: readonly { hasUndone: boolean; hasLeft: boolean }[]): boolean {
  return entrants.some(({ hasUndone, hasLeft }) => hasUndone && !hasLeft);
}
