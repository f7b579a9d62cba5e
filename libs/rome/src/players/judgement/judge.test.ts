import { diceFromSeed } from '@annales/engine';
import { oddsOf } from '../../battle/odds';
import { unitTypeOf } from '../../content/content';
import { campaignWith, given } from '../../testing/given';
import { DOCTRINES } from '../doctrines';

const RUNS = 1000;

describe.each(['basic', 'quick'])('under the %s resolver', (resolver) => {
  const { campaign } = given(campaignWith({ resolver }));
  const judge = DOCTRINES[campaign.resolver].judgeOf(campaign);
  const armyOf = (count, type, side) => ({
    lostEagles: 0,
    veryHighTax: false,
    units: Array.from({ length: count }, (_, place) => ({ ...type, id: `${side}${place}` })),
  });

  it.each([
    [1, 'hastati', 1, 'hastati'],
    [2, 'hastati', 1, 'warband'],
    [10, 'hastati', 8, 'warband'],
    [6, 'equites', 6, 'archers'],
    [5, 'pikemen', 8, 'velites'],
    [30, 'warband', 20, 'warband'],
  ])('the estimate for %i %s against %i %s is near the truth', (attackers, one, defenders, other) => {
    const [type, enemy] = [one, other].map((id) => unitTypeOf(campaign.content, id));
    const battle = {
      resolver,
      attacker: armyOf(attackers, type, 'a'),
      defender: armyOf(defenders, enemy, 'd'),
    };
    const truth = oddsOf(battle, RUNS, diceFromSeed('truth')).attackerWins / RUNS;
    const attack = attackers * judge.mightOf(type, type.soldiers) * judge.edgeOf(type, enemy);
    const estimate = judge.chanceOf(attack, defenders * judge.mightOf(enemy, enemy.soldiers));
    expect(Math.abs(estimate - truth)).toBeLessThan(0.12);
  });
});
