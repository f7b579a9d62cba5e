import type { Exclusion, GameRating, Leaderboard, LeagueProfile, RatedGamePage } from '@annales/client';
import { z } from 'zod';
import { TIME } from '../http/replies';
import { EXCLUSIONS } from './exclusions';

const RESULT = z.enum(['won', 'drew', 'lost', 'left']);

const STANDING = z.object({
  rating: z.int(),
  games: z.int(),
  wins: z.int(),
  draws: z.int(),
  winRate: z.int().nullable().describe('In thousandths; null until the player has enough games'),
  rank: z.int().describe('Equals share a rank'),
});

export const LEADERBOARD = z.object({
  rows: z.array(STANDING.extend({ playerId: z.guid(), name: z.string(), mine: z.boolean() })),
  players: z.int().describe('On all its pages'),
  leastGamesForWinRate: z.int(),
  previous: z.string().nullable(),
  next: z.string().nullable(),
  mine: z.object({ rank: z.int(), from: z.string() }).nullable(),
}) satisfies z.ZodType<Leaderboard>;

export const LEAGUE_PROFILE = z.object({
  id: z.guid().nullable().describe('Null if you have never begun a rated game'),
  name: z.string(),
  mine: z.boolean(),
  careers: z.array(
    STANDING.extend({
      game: z.string(),
      ratings: z.array(z.int()).describe('Before each of the latest hundred games, and now'),
    }),
  ),
}) satisfies z.ZodType<LeagueProfile>;

export const RATED_GAMES = z.object({
  games: z.array(
    z.object({
      gameId: z.guid().nullable().describe('Null unless you may open it'),
      side: z.string(),
      players: z.int(),
      result: RESULT,
      change: z.int(),
      rating: z.int().describe('After the game'),
      endedAt: TIME,
    }),
  ),
  next: z.string().nullable(),
}) satisfies z.ZodType<RatedGamePage>;

export const GAME_RATING = z.object({
  rated: z.boolean().describe('Before the start: whether it would be, with those seated so far'),
  exclusion: z
    .object({ code: z.enum(Object.keys(EXCLUSIONS) as Exclusion[]), detail: z.string() })
    .nullable(),
  entrants: z.array(
    z.object({
      side: z.string(),
      playerId: z.guid().nullable().describe('Null, like the name, once the account is deleted'),
      name: z.string().nullable(),
      mine: z.boolean(),
      rating: z.int(),
      change: z.int().nullable().describe('Null until the game is over'),
      result: RESULT.nullable(),
    }),
  ),
}) satisfies z.ZodType<GameRating>;
