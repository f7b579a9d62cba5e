import type { Attributes, BuiltInMind } from '@annales/arena';
import type { Content } from '../../content/content';
import type { UnitClass, UnitStatistics } from '../../content/unit-type';
import { attributesFor, mindFor } from './figures';

// Fitted to trial battles against a hundred plain infantry.

const ORDINARY: Attributes = { health: 24, armour: 24, strength: 27, skill: 21 };
const ORDINARY_SOLDIERS = 100;
const CUNNING: Readonly<Record<BuiltInMind, number>> = { easy: 0.8, medium: 1, smart: 1.2 };

/** What marching further, or less far, does to a price. */
const PACE: Readonly<Record<UnitClass, number>> = {
  infantry: 1,
  cavalry: 1.3,
  chariot: 1.3,
  elephant: 1.2,
  artillery: 0.8,
};
const PRICE_STEPS = 20;

function staying({ health, strength, skill }: Attributes, enemy: Attributes): number {
  return (health * strength * skill) / (skill + enemy.armour);
}

/** On the grid. An ordinary unit has about 1. */
export function gridMightOf(unit: UnitStatistics, soldiers: number): number {
  const attributes = attributesFor(unit, 1);
  const edge = Math.sqrt(staying(attributes, ORDINARY) / staying(ORDINARY, attributes));
  return (edge * Math.sqrt(Math.sqrt(edge)) * CUNNING[mindFor(unit)] * soldiers) / ORDINARY_SOLDIERS;
}

/** In units of plain infantry. The usual prices pay for missiles and abilities, which count for little on the grid. */
export function gridPriceOf(unit: UnitStatistics): number {
  return Math.round(gridMightOf(unit, unit.soldiers) * PACE[unit.class] * PRICE_STEPS) / PRICE_STEPS;
}

export function pinGridPrices(content: Content, infantryCost: number): Content {
  const units = content.units.map((unit) => ({
    ...unit,
    abilities: [],
    cost: Math.max(1, Math.round(gridPriceOf(unit) * infantryCost)),
  }));
  return { ...content, units };
}
