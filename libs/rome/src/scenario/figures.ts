import { formatWhole } from '@annales/engine';
import { z } from 'zod';
import { UNIT_DESIGNS } from '../content/units';
import { expecting, findName } from './names';

export const SCENARIO_LIMITS = {
  unitsASide: 500,
  soldiers: 1_000_000,
  statistic: 1_000_000,
  lostEagles: 1000,
  nameLength: 60,
  runs: 1_000_000,
} as const;

export const UNIT_TYPES = UNIT_DESIGNS.map(({ type }) => type);

export function designNamed(written: unknown): (typeof UNIT_DESIGNS)[number] | undefined {
  const type = typeof written === 'string' ? findName(written, UNIT_TYPES) : undefined;
  return UNIT_DESIGNS.find((candidate) => candidate.type === type);
}

export function figure(least: number, most: number): z.ZodNumber {
  return z
    .number(expecting(`a number from ${least} to ${formatWhole(most)}`))
    .min(least)
    .max(most);
}

export function whole(least: number, most: number): z.ZodNumber {
  return z
    .number(expecting(`a whole number from ${least} to ${formatWhole(most)}`))
    .int()
    .min(least)
    .max(most);
}

export const yesOrNo = z.boolean(expecting('true or false'));

export const unitCount = whole(1, SCENARIO_LIMITS.unitsASide).default(1);

export const unitName = z
  .string(expecting(`a name of 1 to ${SCENARIO_LIMITS.nameLength} characters, on one line`))
  .trim()
  .regex(new RegExp(`^[^\\p{Cc}\\p{Cs}]{1,${SCENARIO_LIMITS.nameLength}}$`, 'u'));
