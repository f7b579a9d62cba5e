import { diceFromSeed } from '@annales/engine';
import { type BattleSide, oddsOf, UNIT_DESIGNS } from '@annales/rome';
import { battleOf, readScenario } from '@annales/rome/scenario';
import type { Comparison } from '../benchmark';

const RUNS = 1000;

function winsOfCaptains(type: string, side: BattleSide, seed: string): number {
  const armyOn = (own: BattleSide): object => ({
    units: [{ type, rank: own === side ? 'Captain' : 'Private' }],
  });
  const scenario = readScenario({
    resolver: 'veterans',
    attacker: armyOn('attacker'),
    defender: armyOn('defender'),
  });
  if (!scenario.ok) throw new Error(scenario.detail);
  const odds = oddsOf(battleOf(scenario.value), RUNS, diceFromSeed(`${seed}/${type}/${side}`));
  return side === 'attacker' ? odds.attackerWins : odds.defenderWins;
}

/** Each side's figure is that of the unit type whose captains do worst. */
export function measureRanks(seed: string): Comparison[] {
  return (['attacker', 'defender'] as const).map((side) => ({
    name: `battles that captains win as the ${side} against privates, in the type that does worst`,
    unit: 'battles',
    subject: {
      label: 'won',
      value: Math.min(...UNIT_DESIGNS.map(({ type }) => winsOfCaptains(type, side, seed))),
    },
    baseline: { label: 'fought', value: RUNS },
    atLeast: 0.85,
  }));
}
