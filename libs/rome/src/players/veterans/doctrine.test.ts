import { diceFromSeed } from '@annales/engine';
import { rome } from '../../rome';
import { army, gold } from '../../testing/given';
import { givenVeterans, researched, soldiers, times } from '../../testing/squads';
import { advise } from '../adviser';

/** Every order of the Romans' turn. */
function turnOf(level: string, scene) {
  const dice = diceFromSeed('doctrine');
  const orders = [];
  while (scene.campaign.active === 'romans') {
    for (const { command } of rome.computerPlayers
      .get(level)
      .plan(rome.view(scene.campaign, ['romans']), 'romans', dice)) {
      orders.push(command);
      scene = scene.when(command, dice);
    }
  }
  return orders;
}

const ofType = (orders, wanted) => orders.filter(({ type }) => type === wanted).map(({ data }) => data);
const battered = soldiers('hastati', ...times(5, { health: 0 }), ...times(5, { health: 2 }));

it.each(['easy', 'normal', 'hard'])('has %s begin one study', (level) => {
  expect(ofType(turnOf(level, givenVeterans()), 'ResearchAdvance')).toHaveLength(1);
});

describe.each(['easy', 'normal'])('%s, in a Veterans campaign,', (level) => {
  it('rests a battered squad that it would otherwise send on, and builds it a barracks', () => {
    const fresh = givenVeterans(gold('romans', 20_000), army('apulia', 'hastati'));
    const isSent = (orders) => orders.some(({ data }) => data.units?.includes('hastati'));
    const orders = turnOf(level, fresh.and(battered));
    expect([isSent(turnOf(level, fresh)), isSent(orders)]).toEqual([true, false]);
    expect(ofType(orders, 'BuildBarracks')).toEqual([{ province: 'apulia' }]);
  });
});

describe('normal, in a Veterans campaign,', () => {
  it('takes the wounded out of a province that is about to fall', () => {
    const scene = givenVeterans(
      army('etruria', 'hastati'),
      battered,
      army('cisalpina', 'warband', 'berserkers'),
    );
    expect(ofType(turnOf('normal', scene), 'MoveUnits')).toEqual([
      { units: ['hastati'], to: expect.any(String) },
    ]);
  });
});

describe('hard, in a Veterans campaign,', () => {
  it('calls on a battered squad to take a province that nobody defends', () => {
    const scene = givenVeterans(army('apulia', 'hastati'), battered);
    expect(ofType(turnOf('hard', scene), 'Invade')).toMatchObject([{ units: ['hastati'] }]);
  });

  it('researches for the troops that it has', () => {
    const horse = Array.from({ length: 20 }, (_, index) => ({
      id: `horse${index}`,
      type: 'equites',
      movement: 0,
    }));
    const [{ advance }] = ofType(turnOf('hard', givenVeterans(army('latium', ...horse))), 'ResearchAdvance');
    expect(['horned-saddle', 'remounts']).toContain(advance);
  });

  it('advises alike whatever a rival has researched unseen', () => {
    const scene = givenVeterans(army('etruria', 'legionaries', 'hastati'), army('cisalpina', 'warband'));
    const hidden = scene.and(
      researched('gauls', 'iron-working', 'drill', 'tempered-steel', 'mail', 'paved-roads', 'cohorts'),
    );
    expect(advise(hidden.campaign, 'romans')).toEqual(advise(scene.campaign, 'romans'));
    expect(advise(scene.campaign, 'romans').command.type).toBe('Invade');
  });
});
