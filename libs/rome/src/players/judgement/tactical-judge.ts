import { gridMightOf } from '../../battle/tactical/worth';
import { chanceOfWearingDown } from './attrition';
import type { Judge } from './judge';

const VARIANCE = { ofDice: 0.045, ofEstimate: 0.012 };

export const tacticalJudge: Judge = {
  mightOf: gridMightOf,
  edgeOf: () => 1,
  staminaOf: () => 1,
  chanceOf: (attack, defence) => chanceOfWearingDown(attack, defence, VARIANCE),
  superiority: 1.4,
  exhaustion: 0.6,
  overtaxed: 1,
  mostBeatable: Infinity,
};
