import { BUILT_IN_MINDS, type ByTeam, TEAMS } from '@annales/arena';
import type { CreatedBattle, FighterLabel } from '@annales/client';
import { z } from 'zod';
import { TIME } from '../../http/replies';

const TEAM = z.enum(TEAMS);

export function forEachTeam<Value>(schema: z.ZodType<Value>): z.ZodType<ByTeam<Value>> {
  return z.object({ red: schema, blue: schema });
}

const FIGHTER = z.object({
  name: z.string(),
  mind: z.enum([...BUILT_IN_MINDS, 'custom']),
  soldierId: z.guid().nullable().describe('Null unless it was a saved soldier'),
  version: z.int().nullable(),
}) satisfies z.ZodType<FighterLabel>;

export const FIGHTERS = forEachTeam(FIGHTER);

export const FIELD_SETTINGS = z.object({
  rows: z.int(),
  cols: z.int(),
  soldiers: z.int(),
  obstacles: z.int(),
});

export const VIOLATIONS = z.array(z.object({ team: TEAM, rule: z.string(), count: z.int() }));

export const RESULT = z.object({
  winner: TEAM.nullable().describe('Null for a draw'),
  reason: z
    .string()
    .describe('`wiped-out`, `stalemate`, `round-limit`, or the rule by which the loser forfeited'),
  seed: z.string(),
  rounds: z.int(),
  survivors: forEachTeam(z.int()),
  violations: VIOLATIONS,
  turns: forEachTeam(z.int()),
  steps: forEachTeam(z.number().nullable()).describe(
    'Null for a built-in class that ran outside the sandbox',
  ),
});

export const REMARKS = z.array(
  z.object({
    round: z.int(),
    soldier: z.int(),
    team: TEAM,
    kind: z.enum(['log', 'error']),
    text: z.string(),
    line: z.int().nullable(),
  }),
);

export const CREATED_BATTLE = z.object({
  id: z.guid().describe('Also the id of its game, whose events are the battle'),
}) satisfies z.ZodType<CreatedBattle>;

const BATTLE = CREATED_BATTLE.extend({
  fighters: FIGHTERS,
  settings: FIELD_SETTINGS,
  seed: z.string(),
  result: RESULT.nullable().describe('Null if it was imported, or its owner has left'),
  foughtAt: TIME,
});

export const BATTLES = z.object({ battles: z.array(BATTLE) });

export const BATTLE_DETAIL = BATTLE.extend({
  remarks: REMARKS.nullable().describe('Null unless it is one of your latest battles'),
  remarksDropped: forEachTeam(z.int()),
});
