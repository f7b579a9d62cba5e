import { antiArmour } from './abilities/anti-armour';
import { berserkerRage } from './abilities/berserker-rage';
import { cantabrianCircle } from './abilities/cantabrian-circle';
import { druidicFervour } from './abilities/druidic-fervour';
import { heroicCharge } from './abilities/heroic-charge';
import { legionaryEagle } from './abilities/legionary-eagle';
import { phalanx } from './abilities/phalanx';
import { shieldCharge } from './abilities/shield-charge';
import { charge } from './charge';
import { lostEagles, veryHighTax } from './hardships';
import type { Effect, Influence, Situation, Statistic } from './influence';
import type { Figure, Modifier } from './records';

const INFLUENCES: readonly Influence[] = [
  charge,
  legionaryEagle,
  veryHighTax,
  lostEagles,
  heroicCharge,
  shieldCharge,
  berserkerRage,
  phalanx,
  antiArmour,
  cantabrianCircle,
  druidicFervour,
];

/** A unit's statistics as they count in one situation. */
export type Profile = Readonly<Record<Statistic, Figure>>;

export function profileOf(situation: Situation): Profile {
  const { unit } = situation;
  const effects = INFLUENCES.flatMap((influence) => influence(situation)).filter(changesAnything);
  const figure = (statistic: Statistic, base: number): Figure =>
    reckon(
      base,
      effects.filter((effect) => effect.statistic === statistic),
    );
  return {
    meleeAttack: figure('meleeAttack', unit.meleeAttack),
    missileAttack: figure('missileAttack', unit.missileAttack),
    armour: figure('armour', unit.armour),
    armourAgainstMissiles: figure('armourAgainstMissiles', unit.armour),
    shield: figure('shield', unit.shield),
    defenceSkill: figure('defenceSkill', unit.defenceSkill),
    morale: figure('morale', unit.morale),
    speed: figure('speed', unit.speed),
  };
}

function changesAnything({ operation, amount }: Effect): boolean {
  return amount !== (operation === 'add' ? 0 : 1);
}

function reckon(base: number, effects: readonly Effect[]): Figure {
  if (effects.length === 0) return { base, value: base };
  const additions = effects.filter(({ operation }) => operation === 'add');
  const multipliers = effects.filter(({ operation }) => operation === 'multiply');
  const sum = additions.reduce((total, { amount }) => total + amount, base);
  const value = multipliers.reduce((product, { amount }) => product * amount, sum);
  return { base, modifiers: [...additions, ...multipliers].map(modifierOf), value };
}

function modifierOf({ source, operation, amount }: Effect): Modifier {
  return { source, operation, amount };
}
