import { diceFromSeed } from '@annales/engine';
import { oddsOf } from '@annales/rome';
import { battleOf } from '@annales/rome/scenario';
import { readDraft } from './draft';
import { firstDraft, firstScenario } from './first-scenario';

it('opens with the first scenario', () => {
  expect(readDraft(firstDraft()).value).toEqual(firstScenario());
});

it('opens with armies that either side may beat as squads', () => {
  const battle = battleOf(readDraft({ ...firstDraft(), resolver: 'veterans' }).value);
  const { attackerWins, defenderWins } = oddsOf(battle, 60, diceFromSeed('zama'));
  expect(Math.min(attackerWins, defenderWins)).toBeGreaterThanOrEqual(20);
});
