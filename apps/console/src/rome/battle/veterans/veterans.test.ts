import { diceFromSeed } from '@annales/engine';
import { fightBattle, labellerFor } from '@annales/rome';
import { battleOf, readScenario } from '@annales/rome/scenario';
import { isFit, reckon, RECRUIT, stateOf } from '@annales/rome/veterans';
import { tellReckoning } from './outcome/reckoning';
import { roundsOf } from './rounds';
import { lengthsOf, LONGEST_MILLISECONDS } from './stage/pace';
import { scenesOf } from './stage/scenes';
import { sift } from './working/sift';
import { fitByRound } from './working/strength';
import { markOf, trailOf } from './working/trail';

function fought(seed) {
  const { value } = readScenario({
    resolver: 'veterans',
    attacker: { units: [{ type: 'hastati', count: 2 }, { type: 'archers' }] },
    defender: { units: [{ type: 'war-elephants' }, { type: 'warband', morale: 25, soldiers: 8 }] },
  });
  const battle = battleOf(value);
  const { events, ending } = fightBattle(battle, {}, diceFromSeed(seed));
  const banners = { attacker: { name: 'Attackers' }, defender: { name: 'Defenders' } };
  return { battle, ending, banners, working: events.slice(1, -1), labelOf: labellerFor(battle) };
}

const duelsIn = (sifted) => sifted.flatMap(({ bouts }) => bouts.flatMap(({ duels }) => duels));
const healthIn = (squad) => squad.map(({ health }) => health);

describe.each(['one', 'two', 'three'])('a battle on seed %s', (seed) => {
  const record = fought(seed);
  const { attacker, defender, engagements } = record.ending;
  const rounds = roundsOf(record);

  it('is staged with volleys before clashes, through every duel, to the wounds that it ended with', () => {
    const scenes = scenesOf(record);
    expect(scenes.slice(0, 3).map(({ kind }) => kind)).toEqual(['muster', 'volley', 'clash']);
    expect(duelsIn(scenes)).toHaveLength(engagements);
    for (const { id, squad } of [...attacker, ...defender]) {
      expect(healthIn(scenes.at(-1).squads.get(id))).toEqual(healthIn(squad));
    }
  });

  it('is staged as a roll call and a result for a viewer who is not told the rounds', () => {
    const scenes = scenesOf({ ...record, working: [], withheld: true });
    expect(scenes.map(({ kind }) => kind)).toEqual(['muster', 'report']);
    expect(scenes[1].squads.get('d1')).toEqual(defender[0].squad);
  });

  it('is charted from those who came fit to those who left so', () => {
    const fit = (army) => army.flatMap(({ squad }) => squad).filter(isFit).length;
    const strengths = fitByRound(record);
    expect(strengths[0]).toEqual({ attacker: 30, defender: 18 });
    expect(strengths.at(-1)).toEqual({ attacker: fit(attacker), defender: fit(defender) });
  });

  it.each(['hospitalised', 'dead', 'deserted'])("is sifted to one duel for each of a squad's %s", (kind) => {
    for (const { id, squad } of [...attacker, ...defender]) {
      const suffered = squad.filter((soldier) => stateOf(soldier) === kind);
      expect(duelsIn(sift(rounds, { unit: id, kind }))).toHaveLength(suffered.length);
    }
  });

  it('opens on the first duel that a filter keeps, by its number in the whole battle', () => {
    const sifted = sift(rounds, { kind: 'deserted' });
    const [round, bout, duel] = trailOf(undefined, sifted);
    expect(rounds[round - 1].bouts[bout - 1].duels[duel - 1]).toBe(duelsIn(sifted)[0].duel);
  });
});

it.each([[[]], [[3]], [[3, 12, 5]]])('keeps the trail %j in a bookmark', (trail) => {
  expect(trailOf(markOf(trail), [])).toEqual(trail);
});

it.each(['1.2.3.4', 'x', '1..2', '-1'])('opens nothing for the bookmark "%s"', (mark) => {
  expect(trailOf(mark, [])).toEqual([]);
});

it('hurries a long battle and not a short one', () => {
  const clashes = (count) => lengthsOf(Array(count).fill({ kind: 'clash' }));
  expect(clashes(4)[0]).toBe(clashes(1)[0]);
  expect(clashes(40)[0]).toBe(LONGEST_MILLISECONDS / 40);
});

it("reckons a squad's losses without the gaps that it came with, or promotions past general", () => {
  const men = (...conditions) => conditions.map((own) => ({ ...RECRUIT, ...own }));
  const before = men({ health: 0 }, { rank: 7 }, {}, {}, {});
  const after = men({ health: 0 }, { rank: 7 }, { health: 1, rank: 1 }, { health: 0 }, { morale: 0 });
  expect(tellReckoning(reckon(before, after)).replaceAll('\u00a0', ' ')).toBe(
    '1 fit · 1 hospitalised · 1 dead · 1 deserted · 1 promoted',
  );
});
