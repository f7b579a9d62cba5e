import { wellFormedBy } from '@annales/engine';
import { z } from 'zod';
import { BUILT_IN_MINDS } from '../battle/army';
import { MOST_ROUNDS } from '../battle/rules';
import { FORFEITS } from '../battle/violations';
import type { ArenaOrders } from './messages';

export const isWellFormed = wellFormedBy<ArenaOrders>({
  Muster: z.strictObject({
    mind: z.enum([...BUILT_IN_MINDS, 'custom']),
    attributes: z.strictObject({ health: z.int(), armour: z.int(), strength: z.int(), skill: z.int() }),
  }),
  Fight: z.strictObject({
    rounds: z.array(z.string()).max(MOST_ROUNDS),
    forfeit: z.enum(FORFEITS).nullable(),
  }),
  CallOff: z.strictObject({}),
});
