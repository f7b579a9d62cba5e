import { wellFormedBy } from '@annales/engine';
import { z } from 'zod';
import type { DiplomacyOrders } from './messages';

export const isWellFormed = wellFormedBy<DiplomacyOrders>({
  GiveOrders: z.strictObject({ orders: z.array(z.string()) }),
  WithdrawOrders: z.strictObject({ provinces: z.array(z.string()) }),
  SetReady: z.strictObject({ ready: z.boolean() }),
  VoteDraw: z.strictObject({ accept: z.boolean() }),
  Leave: z.strictObject({}),
  Rejoin: z.strictObject({}),
  PlayPowerUp: z.strictObject({ kind: z.string(), at: z.string(), to: z.string().optional() }),
  WithdrawPowerUp: z.strictObject({ kind: z.string() }),
  Spy: z.strictObject({ on: z.array(z.string()) }),
});
