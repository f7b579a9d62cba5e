import { diceFromSeed } from '@annales/engine';
import { fightBattle } from '@annales/rome';
import { battleOf, readScenario } from '@annales/rome/scenario';
import { lengthsOf } from './pace';
import { figuresByRound } from './strength';

it('charts the figures standing at the start and after every round', () => {
  const army = (soldiers) => ({ units: [{ type: 'hastati', soldiers }] });
  const scenario = readScenario({ resolver: 'tactical', attacker: army(200), defender: army(40) });
  const record = fightBattle(battleOf(scenario.value), {}, diceFromSeed('chart'));
  const strengths = figuresByRound(record);
  expect(strengths).toHaveLength(record.ending.engagements + 1);
  expect(strengths[0]).toEqual({ attacker: 10, defender: 2 });
  expect(strengths.at(-1).defender).toBe(0);
});

it.each([1, 20, 150, 1000])('paces a battle of %i rounds to end within 15 seconds', (rounds) => {
  const lengths = lengthsOf(rounds);
  expect(lengths).toHaveLength(rounds + 1);
  expect(lengths.reduce((sum, length) => sum + length)).toBeLessThan(15_000);
});
