import type { Attributes, BuiltInMind } from '@annales/arena';
import { soldiersIn } from '../../campaign/campaign';
import type { UnitStatistics } from '../../content/unit-type';
import type { Battle, Combatant } from '../battle';
import { clamp } from '../percent';
import type { Figure } from './records';

export const SOLDIERS_A_FIGURE = 20;
/** Larger armies get larger figures, so that a battle costs about the same however many fight in it. */
const MOST_FULL_FIGURES = 240;
const GREATEST_ATTRIBUTE = 999;
const SMART_FROM_MORALE = 8;
const EASY_UP_TO_MORALE = 4;

export type MindedFigure = Figure & { readonly mind: BuiltInMind };

export function soldiersAFigureIn({ attacker, defender }: Battle): number {
  const soldiers = soldiersIn(attacker.units) + soldiersIn(defender.units);
  return Math.max(SOLDIERS_A_FIGURE, Math.ceil(soldiers / MOST_FULL_FIGURES));
}

export function mindFor({ morale }: UnitStatistics): BuiltInMind {
  if (morale >= SMART_FROM_MORALE) return 'smart';
  return morale <= EASY_UP_TO_MORALE ? 'easy' : 'medium';
}

/** @param fullness is the share of a full figure's soldiers that this one stands for. */
export function attributesFor(unit: UnitStatistics, fullness: number): Attributes {
  const whole = (value: number): number => clamp(Math.round(value), 1, GREATEST_ATTRIBUTE);
  const attack = Math.max(unit.meleeAttack + unit.charge, unit.missileAttack);
  return {
    health: whole(fullness * (10 + 2 * unit.morale)),
    armour: whole(10 + 2 * (unit.armour + unit.shield)),
    strength: whole(fullness * (10 + attack)),
    skill: whole(10 + 2 * unit.defenceSkill + unit.speed),
  };
}

/** A unit's soldiers are shared out as evenly as can be. */
export function figuresOf(unit: Combatant, soldiersAFigure: number): MindedFigure[] {
  const count = Math.ceil(unit.soldiers / soldiersAFigure);
  return Array.from({ length: count }, (_, place) => {
    const soldiers = Math.floor((unit.soldiers + place) / count);
    const attributes = attributesFor(unit, soldiers / soldiersAFigure);
    return { unit: unit.id, soldiers, mind: mindFor(unit), attributes };
  });
}

/** A figure keeps the share of its soldiers that it has of its health, rounded up. */
export function soldiersLeft({ soldiers, attributes }: Figure, health: number): number {
  return Math.ceil((soldiers * health) / attributes.health);
}
