import { diceFromSeed } from '@annales/engine';
import { fightBattle, labellerFor, soldiersIn } from '@annales/rome';
import { battleOf, readScenario } from '@annales/rome/scenario';
import { beatsOf } from '../screen/beats';
import { accountOf, sift } from './account';
import { strengthsOf } from './strength';

function fought(resolver, seed) {
  const { value } = readScenario({
    resolver,
    attacker: { units: [{ type: 'hastati', count: 3 }, { type: 'velites' }] },
    defender: { units: [{ type: 'war-elephants', count: 2 }, { type: 'slingers' }] },
  });
  const battle = battleOf(value);
  const { events, ending } = fightBattle(battle, {}, diceFromSeed(seed));
  return { battle, ending, working: events.slice(1, -1), labelOf: labellerFor(battle) };
}

const passagesOf = (chapters) => chapters.flatMap(({ passages }) => passages);
const happeningsOf = (chapters) => passagesOf(chapters).flatMap(({ happenings }) => happenings);
const standing = (units) => soldiersIn(units.filter(({ fate }) => fate === 'standing'));

describe.each([
  ['basic', 'one'],
  ['basic', 'two'],
  ['basic', 'three'],
  ['quick', 'one'],
])('a %s battle on seed %s', (resolver, seed) => {
  const record = fought(resolver, seed);
  const { attacker, defender, engagements } = record.ending;

  it('has a passage for each engagement, in order, and loses no roll', () => {
    const passages = passagesOf(accountOf(record));
    expect(passages.map(({ engagement }) => engagement - 1)).toEqual([...Array(engagements).keys()]);
    const rolls = record.working.filter(({ type }) => !type.startsWith('Skirmish'));
    expect(passages.flatMap(({ events }) => events)).toEqual(rolls);
  });

  it('is charted from the armies that came to those that still stand', () => {
    const strengths = strengthsOf(record);
    expect(strengths[0]).toEqual({ engagement: 0, attacker: 380, defender: 200 });
    expect(strengths.at(-1)).toEqual({
      engagement: engagements,
      attacker: standing(attacker),
      defender: standing(defender),
    });
  });

  it('is played out to the armies that it ended with', () => {
    expect(beatsOf(record).at(-1).armies).toEqual({ attacker, defender });
  });

  it('is sifted to the blows that one unit struck or took', () => {
    const account = accountOf(record);
    const blows = happeningsOf(account).filter(
      ({ kind, units }) => kind === 'strike' && units.includes('d1'),
    );
    expect(blows).not.toEqual([]);
    expect(happeningsOf(sift(account, { unit: 'd1', kind: 'strike' }))).toEqual(blows);
  });
});
