import { wellFormedBy } from '@annales/engine';
import { z } from 'zod';
import { TAX_LEVELS } from '../economy/tax';
import type { RomeOrders } from './commands';

const id = z.string();
const units = z.array(id);
const level = z.enum(TAX_LEVELS);

export const isWellFormed = wellFormedBy<RomeOrders>({
  SetTax: z.strictObject({ province: id, level }),
  SetEveryTax: z.strictObject({ level }),
  RecruitUnit: z.strictObject({ province: id, unit: id }),
  CancelTraining: z.strictObject({ province: id, training: id }),
  DisbandUnits: z.strictObject({ units }),
  MoveUnits: z.strictObject({ units, to: id }),
  MarchTowards: z.strictObject({ units, to: id }),
  HaltUnits: z.strictObject({ units }),
  Invade: z.strictObject({ units, target: id, from: id.optional() }),
  EndTurn: z.strictObject({}),
  SkipYears: z.strictObject({ years: z.int() }),
  BuildBarracks: z.strictObject({ province: id }),
  ResearchAdvance: z.strictObject({ advance: id }),
});
