import type { Ability, UnitStatistics } from '../../content/unit-type';
import { hasHeroicCharge } from '../basic/abilities/heroic-charge';
import { hasShieldCharge } from '../basic/abilities/shield-charge';

export type AnyAbility = Ability | 'heroic-charge' | 'shield-charge';

export interface AbilityNote {
  readonly name: string;
  readonly description: string;
}

export const ABILITY_NOTES: Readonly<Record<AnyAbility, AbilityNote>> = {
  'legionary-eagle': {
    name: 'Legionary eagle',
    description:
      '+1 morale to its whole army. If it dies defending, all your troops lose 0.2 until you retake the place.',
  },
  'berserker-rage': {
    name: 'Berserker rage',
    description: 'Double melee attack, and only a 5% chance to break, but no armour or shield.',
  },
  'heroic-charge': {
    name: 'Heroic charge',
    description: 'Double charge and half as much morale again, while the enemy has over twice as many units.',
  },
  phalanx: { name: 'Phalanx', description: 'Double defence skill, at half speed.' },
  'anti-armour': { name: 'Anti-armour', description: 'Armour counts for half against its missiles.' },
  amok: { name: 'Running amok', description: 'One blow in ten falls on an ally instead of the enemy.' },
  'cantabrian-circle': {
    name: 'Cantabrian circle',
    description: 'Enemy missiles hit it with half their attack.',
  },
  'druidic-fervour': {
    name: 'Druidic fervour',
    description:
      '+10% morale to its army and −5% to the enemy, for each of up to five druid units in the battle.',
  },
  'shield-charge': {
    name: 'Shield charge',
    description: 'Adds its shield to its attack in every fourth engagement.',
  },
};

/** Those that it was given, and those that follow from its class. */
export function abilitiesOf(unit: UnitStatistics): AnyAbility[] {
  const abilities: AnyAbility[] = [...unit.abilities];
  if (hasHeroicCharge(unit)) abilities.push('heroic-charge');
  if (hasShieldCharge(unit)) abilities.push('shield-charge');
  return abilities;
}
