import type { Judge } from './judge';

const ORDINARY_STRENGTH = 15_000;

export const quickJudge: Judge = {
  mightOf(type, soldiers) {
    const attack = Math.max(type.meleeAttack + type.charge, type.missileAttack);
    return (soldiers * attack * (type.armour + type.shield + type.defenceSkill)) / ORDINARY_STRENGTH;
  },
  edgeOf: () => 1,
  staminaOf: () => 1,
  chanceOf: (attack, defence) => (attack > 0 ? attack / (attack + defence) : 0),
  superiority: 3.5,
  exhaustion: 0,
  overtaxed: 1,
  mostBeatable: Infinity,
};
