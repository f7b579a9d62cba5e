import type { Entrant } from '@annales/client';
import { z } from 'zod';
import { TIME } from '../../http/replies';
import { FIELD_SETTINGS, RESULT } from '../battles/replies';
import { WORK } from '../work/replies';

const SCORE = z.object({ wins: z.int(), losses: z.int(), draws: z.int() });

const ENTRANT = z.object({
  id: z.guid(),
  name: z.string(),
  author: z.string(),
  mine: z.boolean(),
  rank: z.int().nullable().describe('On the ladder, from 1. Null until it is judged'),
  againstSmart: SCORE.extend({ stepsPerTurn: z.number(), rivalStepsPerTurn: z.number() }).nullable(),
  winner: z.boolean().describe('It beat Smart in most battles, and was fast enough'),
  submittedAt: TIME,
}) satisfies z.ZodType<Entrant>;

export const ENTRY = ENTRANT.extend({
  ...WORK.shape,
  ahead: z.int().nullable().describe('How many are to be judged before it. Null once it has left the queue'),
  fought: z
    .int()
    .describe('How many of its battles against Smart it has fought. It concedes the rest if it overspends'),
  battles: z.int(),
  results: z
    .array(RESULT)
    .describe('Against Smart. The entry is red in the first, and changes sides each time'),
  challenges: z.array(SCORE.extend({ rival: z.string().nullable().describe('Null once it is withdrawn') })),
});

export const CONTEST_REPLY = z.object({
  terms: z.object({
    settings: FIELD_SETTINGS,
    battles: z.int().describe('Against Smart'),
    challengeBattles: z.int().describe('In each challenge on the ladder'),
    mostStepRatio: z.number().describe("A winner may take this many times Smart's steps for a turn"),
    mostWaiting: z.int().describe('The length of the queue'),
  }),
  waiting: z.int(),
  ladder: z.array(ENTRANT),
  winners: z.array(ENTRANT).describe('Newest first'),
  entries: z.array(ENTRY).describe('Your own, newest first'),
});
