import { scriptedDice } from '@annales/engine/testing';
import { territorium } from '../territorium';
import { attack, END_TURN, fight, given, move, RETREAT } from '../testing/given';
import { battleOdds, roundChance } from './odds';

function battle(invaders, defenders, { option = 'train', bonuses = {} } = {}) {
  const posts = { a: `red ${invaders + 1}`, b: `blue ${defenders} ${option}`, h: 'blue 1' };
  return given(posts, bonuses).after(attack('a', 'b', invaders));
}

const roundOf = (scene, ...rolls) => scene.after(fight(), ...rolls).told('RoundFought');

describe('a round', () => {
  it('goes to the higher number, and to the defender on a tie', () => {
    expect(roundOf(battle(6, 6), 51, 50)).toMatchObject({ winner: 'invader', invaders: 6, defenders: 5 });
    expect(roundOf(battle(6, 6), 50, 50)).toMatchObject({ winner: 'defender', invaders: 5, defenders: 6 });
  });

  // With six in the smaller army, 200 / (4 + 6) = 20 points cost another unit.
  it.each([
    [19, 1],
    [20, 2],
    [59, 3],
    [99, 5],
  ])('that is won by %i costs the loser %i', (difference, losses) => {
    expect(roundOf(battle(6, 6), difference, 0)).toMatchObject({ losses, defenders: 6 - losses });
    expect(roundOf(battle(6, 6), 0, difference)).toMatchObject({ losses, invaders: 6 - losses });
  });

  it('costs large armies more, and nobody more than they have', () => {
    expect(roundOf(battle(46, 46), 40, 0)).toMatchObject({ pointsPerUnit: 4, losses: 11 });
    expect(roundOf(battle(1, 1), 99, 0)).toMatchObject({ losses: 1, defenders: 0 });
  });

  it('favours the larger army by 20 times the share of it that is to spare', () => {
    const modifiers = [{ source: 'outnumbering', amount: 15 }];
    expect(roundOf(battle(12, 3), 10, 10)).toMatchObject({
      attack: { roll: 10, modifiers, number: 25 },
      defence: { modifiers: [], number: 10 },
    });
    expect(roundOf(battle(3, 12), 10, 10).defence).toEqual({ roll: 10, modifiers, number: 25 });
  });

  it('adds 15 for Defend, and never goes past 99', () => {
    const fort = battle(4, 4, { option: 'defend' });
    expect(roundOf(fort, 0, 30).defence.number).toBe(45);
    expect(roundOf(fort, 99, 90)).toMatchObject({ defence: { number: 99 }, winner: 'defender', losses: 1 });
  });

  it('adds each colour’s bonus for the part that it plays', () => {
    const bonus = { attack: 1, retreat: 2, defence: 4, fortification: 8, outnumbering: 20 };
    const scene = battle(8, 4, { option: 'defend', bonuses: { red: bonus, blue: bonus } });
    const { attack, defence } = roundOf(scene, 0, 0);
    expect([attack.number, defence.number]).toEqual([1 + 40 / 2, 4 + 15 + 8]);
    expect(scene.after(RETREAT, 0, 0).told('RoundFought').attack.number).toBe(2 + 40 / 2);
  });
});

describe('the end of a battle', () => {
  it('gives the survivors the territory, on Train, where they rest', () => {
    const won = battle(3, 1, { option: 'defend' }).after(fight(), 90, 0);
    expect(won.at('b')).toMatchObject({ owner: 'red', units: 3, option: 'train' });
    expect(won.ruling(move('b', 'c', 1))).toMatchObject({ code: 'units-have-moved' });
    expect(won.ruling(move('a', 'b', 1))).toMatchObject({ code: 'option-taken' });
  });

  it('leaves the defender in place when the invaders are all dead', () => {
    const lost = battle(1, 2).after(fight(), 0, 50);
    expect(lost.told('BattleEnded').result).toBe('repelled');
    expect([lost.war.battle, lost.at('a').units, lost.at('b').units]).toEqual([null, 1, 2]);
  });

  it('puts out a side with no territory, whose turns are skipped, and the last one left wins', () => {
    const one = given({ a: 'red 9', b: 'blue 1', c: 'green 1' })
      .after(attack('a', 'b', 8))
      .after(fight(), 9, 0);
    expect(territorium.inPlay(one.war)).toEqual(['red', 'green']);
    expect([territorium.outcome(one.war), one.after(END_TURN).war.active]).toEqual([undefined, 'green']);
    const both = one
      .nextRound()
      .after(attack('b', 'c', 7))
      .after(fight(), 99, 0);
    expect(territorium.outcome(both.war)).toEqual({ winners: ['red'] });
  });
});

describe('fighting on', () => {
  it('stops once the invaders are down to the number given', () => {
    const stopped = battle(6, 6).after(fight(4), 50, 50, 50, 50);
    expect(stopped.war.battle).toMatchObject({ invaders: 4, defenders: 6 });
  });

  it('stops at victory', () => {
    expect(battle(2, 2).after(fight(0), 51, 50, 51, 50).told('BattleEnded').result).toBe('conquered');
  });

  it('is what the clock does for an absent invader, before it ends the turn', () => {
    const { war } = battle(2, 2);
    const events = territorium.timeUp(war, scriptedDice({ picks: [50, 50, 50, 50] }));
    expect(events.reduce(territorium.evolve, war)).toMatchObject({ battle: null, active: 'blue' });
  });
});

describe('a retreat', () => {
  it.each([
    [10, 8],
    [11, 8],
    [2, 1],
    [1, 1],
  ])('of %i brings %i home: a fifth is lost, rounded up, but never the last', (invaders, survivors) => {
    const home = battle(invaders, invaders).after(RETREAT, 51, 50);
    expect(home.war.battle).toBeNull();
    expect([home.at('a').units, home.at('b').units]).toEqual([1 + survivors, invaders]);
  });

  it('that fails costs units by the difference, and the choice comes again', () => {
    expect(battle(6, 6).after(RETREAT, 50, 50).war.battle.invaders).toBe(5);
    expect(battle(6, 6).after(RETREAT, 10, 50).war.battle.invaders).toBe(3);
    expect(battle(1, 1).after(RETREAT, 10, 50).told('BattleEnded').result).toBe('repelled');
  });
});

describe('the odds', () => {
  it('of an even round are 4,950 in 10,000, as the 100 ties go to the defender', () => {
    const { rules, battle: armies } = battle(5, 5).war;
    expect(roundChance(rules, armies, 'attack')).toBe(0.495);
  });

  it('against Defend count the pairs of rolls that are more than 15 apart', () => {
    const { rules, battle: armies } = battle(5, 5, { option: 'defend' }).war;
    expect(roundChance(rules, armies, 'attack')).toBe((84 * 85) / 2 / 10_000);
  });

  it('of one against one are those of its only round', () => {
    const { rules, battle: armies } = battle(1, 1, { option: 'defend' }).war;
    const odds = battleOdds(rules, armies);
    expect(odds.conquest).toBeCloseTo(0.357, 1);
    expect(odds.meanInvaderLosses).toBeCloseTo(1 - odds.conquest);
    expect(odds.meanDefenderLosses).toBeCloseTo(odds.conquest);
  });
});
