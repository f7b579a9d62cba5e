import { wellFormedBy } from '@annales/engine';
import { z } from 'zod';
import type { TerritoriumOrders } from './messages';
import { STANDING_OPTIONS } from './war';

const MARCH = z.strictObject({ from: z.string(), to: z.string(), units: z.int().min(1) });

export const isWellFormed = wellFormedBy<TerritoriumOrders>({
  Move: MARCH,
  Attack: MARCH,
  SetOption: z.strictObject({ territory: z.string(), option: z.enum(STANDING_OPTIONS) }),
  Fight: z.strictObject({ downTo: z.int().min(0).optional() }),
  Retreat: z.strictObject({}),
  EndTurn: z.strictObject({}),
});
