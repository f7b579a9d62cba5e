import type { CreatedTournament, Tournament, TournamentList } from '@annales/client';
import { z } from 'zod';

export const CREATED_TOURNAMENT = z.object({ id: z.guid() }) satisfies z.ZodType<CreatedTournament>;

const SUMMARY = z.object({
  id: z.guid(),
  name: z.string(),
  game: z.string(),
  seats: z.int().describe('At each board'),
  size: z.int().describe('It starts by itself when so many have entered'),
  turnSeconds: z.int(),
  turnLimit: z.int(),
  stage: z.enum(['sign-up', 'running', 'finished']),
  organiser: z.object({ name: z.string(), mine: z.boolean() }),
  entrantCount: z.int(),
  entered: z.boolean().describe('You are one of them'),
  champion: z.string().nullable().describe("The winner's name, once it is finished"),
});

const ENTRANT = z.object({
  name: z.string(),
  seed: z.int().nullable().describe('From 1; null until the start'),
  rating: z.int().nullable().describe('As it was at the start'),
  mine: z.boolean(),
});

const BOARD = z.object({
  round: z.int().describe('From 1'),
  number: z.int().describe('From 0. Its winner goes to board floor(number / seats) of the next round.'),
  seeds: z.array(z.int().nullable()).describe('Null for a place that is still being played for'),
  gameId: z.guid().nullable().describe('Null until it is played, and for a bye'),
  turn: z.int(),
  winner: z.int().nullable().describe('The seed that goes on'),
  verdict: z.enum(['bye', 'victory', 'best-placed', 'last-standing', 'turn-limit', 'adjourned']).nullable(),
});

export const TOURNAMENT_LIST = z.object({
  tournaments: z.array(SUMMARY),
}) satisfies z.ZodType<TournamentList>;

export const TOURNAMENT = SUMMARY.extend({
  options: z.looseObject({}),
  spying: z.literal(true).optional().describe('Present if rivals may overhear parts of a private chat'),
  entrants: z.array(ENTRANT),
  boards: z.array(BOARD).describe('Empty until the start; the final comes last'),
}) satisfies z.ZodType<Tournament>;
