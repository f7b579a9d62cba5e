import { type Checked, pass, refuse } from '@annales/engine';
import type { Attributes } from './army';

export const ATTRIBUTES = { least: 1, most: 97, sum: 100 } as const;

export const ATTRIBUTE_CONSTANTS = ['INITIAL_HEALTH', 'ARMOR', 'STRENGTH', 'SKILL'] as const;
export type AttributeConstant = (typeof ATTRIBUTE_CONSTANTS)[number];
export type AttributeConstants = Readonly<Record<AttributeConstant, number>>;

export function attributesOf({ INITIAL_HEALTH, ARMOR, STRENGTH, SKILL }: AttributeConstants): Attributes {
  return { health: INITIAL_HEALTH, armour: ARMOR, strength: STRENGTH, skill: SKILL };
}

export function isInRange(value: unknown): value is number {
  const { least, most } = ATTRIBUTES;
  return typeof value === 'number' && Number.isInteger(value) && value >= least && value <= most;
}

/** Holds a class's attributes to their range and their sum. */
export function checkAttributes(attributes: Attributes): Checked<Attributes> {
  const { least, most, sum } = ATTRIBUTES;
  const values = [attributes.health, attributes.armour, attributes.strength, attributes.skill];
  if (!values.every(isInRange)) {
    return refuse('attribute-range', `Each attribute must be a whole number from ${least} to ${most}.`);
  }
  const total = values.reduce((soFar, value) => soFar + value);
  if (total === sum) return pass(attributes);
  return refuse(
    'attribute-sum',
    `The four attributes must sum to ${sum}, but ${values.join(' + ')} is ${total}.`,
  );
}
