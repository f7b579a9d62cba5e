import { diceFromSeed } from '@annales/engine';
import { rome } from '../../rome';
import { army, disband, endTurn, gold, invade, ownsOnly, recruit } from '../../testing/given';
import { givenVeterans, soldiers, times, veteransWith } from '../../testing/squads';
import { serviceEntriesOf } from './entries';
import { serviceRecordOf } from './record';

/** Plays orders, and keeps the books as the server would. */
function booksAfter(scene, orders) {
  let { campaign } = scene;
  let version = 0;
  const dice = diceFromSeed('service');
  const entries = orders.flatMap((order) => {
    const { events } = rome.decide(campaign, campaign.active, order, dice);
    return serviceEntriesOf(
      events.map((event) => ({
        event: { ...event, version: ++version },
        after: (campaign = rome.evolve(campaign, event)),
      })),
    );
  });
  const recordOf = (unit, number) =>
    serviceRecordOf(
      campaign.content,
      entries.filter((entry) => entry.unit === unit),
      number,
    );
  return {
    recordOf,
    story: (unit, number) => recordOf(unit, number).lines.map(({ turn, sentence }) => `${turn}: ${sentence}`),
  };
}

const YEAR = [endTurn(), endTurn()];

describe('a service record', () => {
  it('runs from enlisting, through battle and promotion, to discharge', () => {
    const scene = givenVeterans(
      gold('romans', 50_000),
      army('cisalpina', 'peasants'),
      ownsOnly('gauls', 'cisalpina', 'aremorica'),
      soldiers('peasants', { health: 2, endurance: 0 }, ...times(9, { health: 0 })),
    );
    const id = `u${scene.campaign.unitsRaised + 1}`;
    const { story, recordOf } = booksAfter(scene, [
      recruit('etruria', 'hastati'),
      ...YEAR,
      invade([id], 'cisalpina'),
      disband(id),
    ]);
    expect(story(id, 10)).toEqual([
      '2: Enlisted in Etruria.',
      '2: Won the battle of Cisalpina. Made Corporal.',
      '2: Discharged in Cisalpina.',
    ]);
    const records = times(10, {}).map((_, place) => recordOf(id, place + 1));
    expect(records.reduce((sum, { felled }) => sum + felled, 0)).toBe(1);
    expect(story('peasants', 1)[0]).toMatch(
      /^2: Lost the battle of Cisalpina.* (Killed|Carried to hospital)\./,
    );
    expect(story('peasants', 2)).toEqual([]);
  });

  it('tells of a recovery, and keeps a replacement apart from the man before him', () => {
    const scene = givenVeterans(
      veteransWith({ barracks: ['latium'] }),
      army('latium', 'hastati'),
      soldiers('hastati', { health: 0 }, { health: 5 }),
    );
    const { story } = booksAfter(scene, [...YEAR, ...YEAR, ...YEAR]);
    expect([1, 2, 3, 11].map((number) => story('hastati', number))).toEqual([
      [],
      ['3: Returned to full health in Latium.'],
      [],
      ['2: Enlisted in Latium.'],
    ]);
  });
});
