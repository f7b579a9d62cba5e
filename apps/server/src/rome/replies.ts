import {
  ABILITIES,
  type BattleRow,
  type Content,
  type ProvinceRow,
  TAX_LEVELS,
  type TreasuryHistoryRow,
  type TreasuryRow,
  UNIT_CLASSES,
} from '@annales/rome';
import { ARMS, OCCASIONS, type ServiceEntry, SQUAD_STATISTICS } from '@annales/rome/veterans';
import { z } from 'zod';
import { EVENTS } from '../games/replies';

const UNIT_TYPE = z.object({
  type: z.string(),
  name: z.string(),
  class: z.enum(UNIT_CLASSES),
  ranged: z.boolean(),
  soldiers: z.int(),
  meleeAttack: z.number(),
  missileAttack: z.number(),
  charge: z.number(),
  armour: z.number(),
  shield: z.number(),
  defenceSkill: z.number(),
  morale: z.number(),
  speed: z.number(),
  abilities: z.array(z.enum(ABILITIES)),
  cost: z.int(),
  turns: z.int(),
  movement: z.int(),
  factions: z.array(z.string()),
});

const VETERANS = z.object({
  statistics: z.record(z.string(), z.record(z.enum(SQUAD_STATISTICS), z.number())).describe('By unit type'),
  advances: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      arm: z.enum(ARMS),
      improves: z.array(z.enum(SQUAD_STATISTICS)),
      turns: z.int(),
      needs: z.array(z.string()),
    }),
  ),
  barracksCost: z.int(),
});

export const CONTENT = z.object({
  provinces: z.array(z.object({ id: z.string(), name: z.string(), neighbours: z.array(z.string()) })),
  factions: z.array(z.object({ id: z.string(), name: z.string() })),
  units: z.array(UNIT_TYPE),
  veterans: VETERANS.optional(),
}) satisfies z.ZodType<Content>;

export const PROVINCE = z.object({
  id: z.string(),
  owner: z.string(),
  wealth: z.int(),
  tax: z.enum(TAX_LEVELS),
  units: z.array(
    z.object({
      id: z.string(),
      type: z.string(),
      soldiers: z.int(),
      movement: z.int(),
      destination: z.string().optional(),
    }),
  ),
  training: z.array(z.object({ id: z.string(), type: z.string(), readyOn: z.int() })),
}) satisfies z.ZodType<ProvinceRow>;

export const TREASURY = z.object({
  faction: z.string(),
  gold: z.int(),
  income: z.int().describe("What next year's tax will bring, as things stand"),
}) satisfies z.ZodType<TreasuryRow>;

export const PAST_TREASURY = TREASURY.extend({
  turn: z.int(),
  version: z.int(),
}) satisfies z.ZodType<TreasuryHistoryRow>;

export const BATTLE = z.object({
  battle: z.int(),
  province: z.string(),
  from: z.string(),
  turn: z.int(),
  attacker: z.string(),
  defender: z.string(),
  result: z.enum(['attacker', 'defender', 'draw']),
  attackerLosses: z.int(),
  defenderLosses: z.int(),
  firstVersion: z.int(),
  lastVersion: z.int(),
}) satisfies z.ZodType<BattleRow>;

export const BATTLE_REPORT = BATTLE.extend({ events: EVENTS });

export const SERVICE_ENTRY = z.object({
  unit: z.string(),
  version: z.int(),
  turn: z.int(),
  occasion: z.enum(OCCASIONS),
  province: z.string(),
  battle: z.int().nullable(),
  soldiers: z.array(
    z.object({
      number: z.int(),
      health: z.int(),
      rank: z.int(),
      morale: z.int(),
      endurance: z.int(),
      hits: z.int().optional(),
      felled: z.int().optional(),
    }),
  ),
}) satisfies z.ZodType<ServiceEntry>;
