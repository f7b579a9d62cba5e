import { diceFromSeed } from '@annales/engine';
import fc from 'fast-check';
import { tellEnding } from '../../battle/account';
import { oddsOf } from '../../battle/odds';
import { squadBattle, squadsFight } from '../../testing/squads';
import { isFit, isServing } from '../squads/soldier';

const squad = (changes = {}) => ({ attack: 2, defence: 2, power: 1, ...changes });
const harmless = (changes = {}) => squad({ power: 0, ...changes });
const pairsOf = ({ bouts }) => bouts.map(({ kind, striker, target }) => `${kind} ${striker} ${target}`);

describe('a Veterans battle', () => {
  it("opens each round with the invader's shots, then the defender's, then the clash", () => {
    const { rounds } = squadsFight([harmless({ range: 2 })], [harmless({ range: 2 })]);
    expect(pairsOf(rounds[0])).toEqual(['volley a1 d1', 'volley d1 a1', 'clash a1 d1']);
    expect(pairsOf(rounds[1])).toEqual(['volley a1 d1', 'volley d1 a1', 'clash d1 a1']);
  });

  it.each([
    [1, 0],
    [1.5, 5],
    [2, 10],
    [2.5, 15],
  ])('gives ten men with a Range of %d, %i shots a round', (range, shots) => {
    const [{ bouts }] = squadsFight([harmless({ range })], [harmless()]).rounds;
    expect(bouts.flatMap(({ kind, duels }) => (kind === 'volley' ? duels : []))).toHaveLength(shots);
  });

  it('sets best against best, and spare squads against those that have fought', () => {
    const attackers = [harmless({ attack: 1 }), harmless({ attack: 2, rank: 4 }), harmless({ attack: 3 })];
    const [first] = squadsFight(attackers, [harmless({ defence: 1 }), harmless({ defence: 5 })]).rounds;
    expect(pairsOf(first)).toEqual(['clash a2 d2', 'clash a3 d1', 'clash a1 d2']);
    const [{ striker, target }] = first.bouts[2].duels;
    expect(striker.before.endurance).toBe(100);
    expect(target.before.endurance).toBeLessThanOrEqual(95);
  });

  it('sends spare soldiers on against tired ones', () => {
    const [{ bouts }] = squadsFight([harmless({ soldiers: 2 })], [harmless({ soldiers: 5 })]).rounds;
    const pairs = bouts[0].duels.map(({ striker, target }) => `${striker.place}-${target.place}`);
    expect(pairs).toEqual(['0-0', '1-1', '0-2', '1-3', '0-4']);
  });

  it('leaves the hospitalised out of the fighting, and promotes them with the rest', () => {
    const { duels, ending } = squadsFight(
      [squad({ soldiers: 10, squad: [{ health: 1 }, { rank: 7 }] })],
      [harmless()],
    );
    const invaders = duels
      .flatMap(({ striker, target }) => [striker, target])
      .filter(({ unit }) => unit === 'a1');
    expect(new Set(invaders.map(({ place }) => place))).toEqual(new Set([1, 2, 3, 4, 5, 6, 7, 8, 9]));
    expect(ending.attacker[0].squad.map(({ rank }) => rank)).toEqual([1, 7, 1, 1, 1, 1, 1, 1, 1, 1]);
  });

  it('is a draw once both sides are spent', () => {
    const { ending, rounds } = squadsFight([harmless()], [harmless()]);
    const everyone = [...ending.attacker, ...ending.defender].flatMap((unit) => unit.squad);
    expect(new Set(everyone.map(({ endurance }) => endurance))).toEqual(new Set([0]));
    expect(rounds.length).toBeGreaterThanOrEqual(10);
    expect(tellEnding(ending)).toBe('A draw: both armies are too tired to go on.');
  });

  it('goes on while only one side is spent', () => {
    const { ending } = squadsFight([squad({ power: 2 })], [squad({ endurance: 0 })]);
    expect(ending.result).toBe('attacker');
    expect(ending.attacker[0].squad.every(({ health }) => health === 7)).toBe(true);
  });

  it.each([
    [1, 75],
    [2, 100],
    [3, 100],
  ])('raises a morale of 25 by 25 for the victory and for each of %i squads eliminated', (count, morale) => {
    const { ending } = squadsFight([squad({ morale: 25, power: 7 })], [harmless({ count, soldiers: 1 })]);
    expect(ending.attacker[0].squad.map((soldier) => soldier.morale)).toEqual(Array(10).fill(morale));
    expect(ending.defender[0]).toMatchObject({ soldiers: 0, fate: 'destroyed' });
  });

  it('lets ten swordsmen usually overwhelm two men who each beat a swordsman nearly always', () => {
    const swordsmen = { attack: 2, defence: 1, power: 1 };
    const musketeers = { attack: 8, defence: 6, power: 2, range: 2 };
    const winsOf = (ours: number, theirs: number) => {
      const battle = squadBattle([{ ...swordsmen, soldiers: ours }], [{ ...musketeers, soldiers: theirs }]);
      return oddsOf(battle, 500, diceFromSeed('overwhelm')).attackerWins / 500;
    };
    expect(winsOf(1, 1)).toBeLessThan(0.02);
    expect(winsOf(10, 2)).toBeGreaterThan(0.75);
  });
});

describe('any Veterans battle', () => {
  const soldier = fc.record({
    health: fc.integer({ min: 0, max: 7 }),
    rank: fc.integer({ min: 0, max: 7 }),
    morale: fc.constantFrom(0, 25, 50, 75, 100),
    endurance: fc.integer({ min: 0, max: 100 }),
  });
  const quarters = (min: number, max: number) =>
    fc.integer({ min: min * 4, max: max * 4 }).map((count) => count / 4);
  const anySquad = fc.record({
    attack: quarters(0.25, 9),
    defence: quarters(0.25, 9),
    range: quarters(0, 4),
    power: quarters(0, 7),
    squad: fc
      .array(soldier, { minLength: 1, maxLength: 10, size: 'max' })
      .filter((men) => men.some(isServing)),
  });
  const army = fc.array(anySquad, { minLength: 1, maxLength: 4 });
  const holds = (check: (fought: ReturnType<typeof squadsFight>, seed: string) => void) =>
    fc.assert(
      fc.property(army, army, fc.string(), (attacker, defender, seed) =>
        check(squadsFight(attacker, defender, diceFromSeed(seed)), seed),
      ),
      { seed: 9, numRuns: 150 },
    );

  it('ends within twenty rounds, with a side beaten or both spent', () =>
    holds(({ rounds, ending }) => {
      const [attackers, defenders] = [ending.attacker, ending.defender].map((side) =>
        side.flatMap((unit) => unit.squad).filter(isFit),
      );
      const spent = [...attackers, ...defenders].every(({ endurance }) => endurance === 0);
      expect(rounds.length).toBeLessThanOrEqual(20);
      expect(attackers.length === 0 || defenders.length === 0 || spent).toBe(true);
      expect(ending.result === 'attacker').toBe(attackers.length > 0 && defenders.length === 0);
      expect(ending.result === 'defender').toBe(defenders.length > 0 && attackers.length === 0);
    }));

  it('keeps every figure in range', () =>
    holds(({ ending, duels }) => {
      const during = duels.flatMap(({ striker, target }) => [striker.after, target.after]);
      const after = [...ending.attacker, ...ending.defender].flatMap((unit) => unit.squad);
      const isWithin = (figure: number, most: number) =>
        Number.isInteger(figure) && figure >= 0 && figure <= most;
      const outOfRange = [...during, ...after].filter(
        ({ health, rank, morale, endurance }) =>
          !(isWithin(health, 7) && isWithin(rank, 7) && isWithin(morale / 25, 4) && isWithin(endurance, 100)),
      );
      expect(outOfRange).toEqual([]);
    }));

  it('is fought only by the fit, and brings back no dead man or deserter', () =>
    holds(({ ending, duels, rounds }) => {
      expect(duels.every(({ striker, target }) => isFit(striker.before) && isFit(target.before))).toBe(true);
      if (rounds.length === 0) return;
      for (const { id, squad: after } of [...ending.attacker, ...ending.defender]) {
        const asFought = rounds.at(-1).squads.get(id);
        expect(after.map(({ health }) => health)).toEqual(asFought.map(({ health }) => health));
        expect(after.filter((man) => !isServing(man))).toEqual(asFought.filter((man) => !isServing(man)));
      }
    }));

  it('has the outcome that its roll and ranges say, in every duel', () =>
    holds(({ duels }) => {
      const wrong = duels.filter(({ striker: { points: a }, target: { points: d }, roll, outcome }) => {
        const ends = { striker: [0, a], target: [a, a + d], both: [a + d, a + d + Math.min(a, d)] }[outcome];
        return roll < ends[0] || roll >= ends[1];
      });
      expect(wrong).toEqual([]);
    }));

  it('comes out the same when it is only counted', () =>
    holds(({ battle, ending, duels }, seed) => {
      const odds = oddsOf(battle, 1, diceFromSeed(seed));
      expect([odds.attackerWins, odds.meanEngagements]).toEqual([
        Number(ending.result === 'attacker'),
        duels.length,
      ]);
    }));
});
