import { diceFromSeed } from '@annales/engine';
import { fightBattle } from '@annales/rome';
import { battleOf, readScenario } from '@annales/rome/scenario';
import { squadsText } from './squads-text';

function defendersAfter(resolver: string, defender: object): string[] {
  const { value } = readScenario({
    resolver,
    attacker: { units: [{ type: 'hastati' }] },
    defender: { units: [defender] },
  });
  const battle = battleOf(value);
  return squadsText(battle, fightBattle(battle, {}, diceFromSeed('1')).ending, 'defender');
}

it('counts the hospitalised, who are no losses', () => {
  const ward = { type: 'archers', squad: [{ health: 1 }, { health: 1, rank: 'General' }] };
  expect(defendersAfter('veterans', ward)).toEqual(['  Archers: 2 hospitalised, 1 promoted']);
});

it('says nothing of whole units', () => {
  expect(defendersAfter('basic', { type: 'archers' })).toEqual([]);
});
