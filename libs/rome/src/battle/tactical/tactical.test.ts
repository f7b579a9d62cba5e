import { evolve } from '@annales/arena';
import { diceFromSeed, selfplay } from '@annales/engine';
import fc from 'fast-check';
import { rome } from '../../rome';
import { archers, battle, many, unit } from '../../testing/battles';
import { army, campaignWith, given, invade } from '../../testing/given';
import { labellerFor } from '../account';
import { fightBattle } from '../fight';
import { oddsOf } from '../odds';
import { attributesFor, figuresOf, mindFor, soldiersAFigureIn, soldiersLeft } from './figures';
import { gridEventsOf, tellGridRounds } from './tell';

function fought(attacker, defender, seed = 'grid') {
  const armies = battle(attacker, defender, 'tactical');
  const { events, ending } = fightBattle(armies, {}, diceFromSeed(seed));
  return { armies, ending, grid: events.find(({ type }) => type === 'GridBattleFought').data };
}

describe('a figure', () => {
  it("takes its attributes from its unit's statistics", () => {
    expect(attributesFor(unit('a'), 1)).toEqual({ health: 24, strength: 20, armour: 22, skill: 23 });
    expect(attributesFor(unit('a', { charge: 6 }), 0.5)).toEqual({
      health: 12,
      strength: 13,
      armour: 22,
      skill: 23,
    });
    expect(attributesFor(archers('a'), 1).strength).toBe(22);
    expect(attributesFor(unit('a', { armour: 1e6 }), 1e-6)).toMatchObject({ health: 1, armour: 999 });
  });

  it('fights with more cunning the higher its morale', () => {
    expect([4, 5, 7, 8].map((morale) => mindFor(unit('a', { morale })))).toEqual([
      'easy',
      'medium',
      'medium',
      'smart',
    ]);
  });

  it('stands for up to twenty soldiers, or a 240th of two great armies', () => {
    expect(figuresOf(unit('a', { soldiers: 62 }), 20).map(({ soldiers }) => soldiers)).toEqual([
      15, 15, 16, 16,
    ]);
    const sizes = [24, 120].map((count) => soldiersAFigureIn(battle(many(count, 'a'), many(count, 'd'))));
    expect(sizes).toEqual([20, 100]);
  });

  it('keeps the share of its soldiers that it has of its health', () => {
    const [figure] = figuresOf(unit('a'), 20);
    expect([24, 12, 1, 0].map((health) => soldiersLeft(figure, health))).toEqual([20, 10, 1, 0]);
  });
});

describe('a tactical battle', () => {
  it('favours neither side, and goes to the larger army', () => {
    const winsOf = (ours, theirs) =>
      oddsOf(battle(many(ours, 'a'), many(theirs, 'd'), 'tactical'), 200, diceFromSeed('sides'))
        .attackerWins / 200;
    expect(Math.abs(winsOf(2, 2) - 0.5)).toBeLessThan(0.1);
    expect(winsOf(3, 2)).toBeGreaterThan(0.9);
  });

  it('is recorded so that the Arena reads the same losses from it, for any armies', () => {
    const figures = {
      soldiers: fc.oneof(fc.integer({ min: 1, max: 120 }), fc.constant(1e6)),
      morale: fc.nat(10),
      meleeAttack: fc.nat(40),
    };
    const anyArmy = (prefix) =>
      fc
        .array(fc.record(figures), { minLength: 1, maxLength: 3 })
        .map((units) => units.map((changes, index) => unit(`${prefix}${index}`, changes)));
    const property = fc.property(anyArmy('a'), anyArmy('d'), (attacker, defender) => {
      const { ending, grid, armies } = fought(attacker, defender);
      const { health } = gridEventsOf(grid).reduce(evolve, undefined);
      const leftOf = ({ id }) =>
        grid.figures.reduce(
          (sum, figure, place) => sum + (figure.unit === id ? soldiersLeft(figure, health[place]) : 0),
          0,
        );
      const brought = ({ id }) =>
        grid.figures.reduce((sum, figure) => sum + (figure.unit === id ? figure.soldiers : 0), 0);
      for (const side of ['attacker', 'defender']) {
        expect(armies[side].units.map(brought)).toEqual(armies[side].units.map(({ soldiers }) => soldiers));
        expect(ending[side].map(({ soldiers }) => soldiers)).toEqual(ending[side].map(leftOf));
      }
      expect(ending.result === 'attacker').toBe(ending.defender.every(({ fate }) => fate === 'destroyed'));
      expect(grid.rounds).toHaveLength(ending.engagements);
    });
    fc.assert(property, { seed: 10, numRuns: 20 });
  });

  it("tells each blow with a die of the striker's skill and the target's armour", () => {
    const { grid, armies } = fought([unit('a')], [unit('d', { armour: 8 })]);
    const blows = tellGridRounds(grid, labellerFor(armies)).flatMap((round) => round.blows);
    const dice = new Set(blows.map((blow) => /^(\w), .* of (\d+), needing (\d+)/.exec(blow).slice(1).join()));
    expect(dice).toEqual(new Set(['a,55,23', 'd,45,23']));
    expect(blows).toHaveLength(grid.rounds.flatMap(({ rolls }) => rolls).length);
  });

  it('sends its losses back to the campaign', () => {
    const scene = given(
      campaignWith({ resolver: 'tactical' }),
      army('etruria', 'legionaries', 'hastati'),
      army('cisalpina', 'warband'),
    ).when(invade(['legionaries', 'hastati'], 'cisalpina'), diceFromSeed('losses'));
    const survivors = scene.event('BattleEnded').attacker.map(({ id, soldiers }) => ({ id, soldiers }));
    expect(scene.unitsIn('cisalpina')).toMatchObject(survivors);
    expect(survivors[0].soldiers + survivors[1].soldiers).toBeLessThan(200);
  });

  it('lets computers play a campaign to its end', () => {
    const options = { resolver: 'tactical', start: 'dealt', goal: 'CONQUEST' };
    const steps = [
      ...selfplay(rome, { players: ['hard', 'easy'], options, seed: 'grid', maxTurns: 300 }).value.steps,
    ];
    expect(steps.at(-1).position.state.victory).toMatchObject({ met: ['CONQUEST'] });
    expect(steps.at(-1).position.state.battlesFought).toBeGreaterThan(0);
  });
});
