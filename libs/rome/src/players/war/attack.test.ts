import { army, campaignWith, given, gold, owns, ownsOnly, province } from '../../testing/given';
import { advise } from '../adviser';
import { atWar, goalOf, many, ordersOf, planOf } from '../testing/turns';

const LEVELS = ['easy', 'normal', 'hard'];
const board = (...facts) => given(atWar, ...facts);
const targetsOf = (level, scene) => ordersOf('Invade', level, scene).map(({ target }) => target);
/** Latium and Etruria, with no way out but Gaulish Cisalpina. */
const walled = [
  ownsOnly('romans', 'latium', 'etruria'),
  army('apulia', ...many(30, 'hastati', 'a')),
  army('bruttium', ...many(30, 'hastati', 'b')),
  army('sardinia', ...many(30, 'hastati', 's')),
];

describe.each(LEVELS)('%s', (level) => {
  it('takes an empty province, and says what it is worth', () => {
    const scene = board(...walled, army('etruria', 'hastati'), province('cisalpina', { wealth: 5500 }));
    expect(planOf(level, scene)).toEqual([
      {
        command: { type: 'Invade', data: { units: ['hastati'], target: 'cisalpina', from: 'etruria' } },
        reason: 'Invade Cisalpina: nobody defends it, and its wealth is 5,500.',
      },
    ]);
  });

  it('attacks at good odds, and quotes them', () => {
    const scene = board(...walled, army('etruria', ...many(8, 'hastati')), army('cisalpina', 'warband'));
    expect(planOf(level, scene).at(-1).reason).toMatch(/^Invade Cisalpina: about (8|9)[05]% to win/);
  });

  it('does not attack at bad odds', () => {
    const scene = board(
      ...walled,
      army('etruria', ...many(2, 'hastati')),
      army('cisalpina', ...many(6, 'warband')),
    );
    expect(targetsOf(level, scene)).toEqual([]);
  });

  it('leaves alone a stack that would hold it to a draw', () => {
    const scene = board(
      ownsOnly('romans', 'thebais'),
      owns('gauls', 'arsinoitis'),
      army('thebais', ...many(120, 'hastati')),
      army('arsinoitis', ...many(70, 'warband')),
    );
    expect(targetsOf(level, scene)).toEqual([]);
  });
});

describe('gathering', () => {
  const scene = board(
    ...walled,
    army('etruria', ...many(5, 'hastati', 'e')),
    army('latium', ...many(5, 'hastati', 'l')),
    army('cisalpina', ...many(6, 'warband')),
  );

  it.each(['normal', 'hard'])('lets %s join two armies that could not win alone', (level) => {
    expect(planOf(level, scene).map(({ command }) => command)).toMatchObject([
      { type: 'MoveUnits', data: { to: 'etruria' } },
      { type: 'Invade', data: { target: 'cisalpina', from: 'etruria' } },
    ]);
  });

  it('is advised together with the invasion that it serves', () => {
    const { preparations, command, reason } = advise(scene.campaign, 'romans');
    expect([...preparations, command]).toEqual(planOf('hard', scene).map((move) => move.command));
    const gathered = preparations[0].data.units.length;
    expect(reason).toMatch(new RegExp(`^Invade Cisalpina: .* First bring ${gathered} units to Etruria.$`));
  });

  it('is beyond easy', () => {
    expect(targetsOf('easy', scene)).toEqual([]);
  });
});

describe('the choice of a target', () => {
  const between = (...facts) =>
    board(
      campaignWith({ seats: ['romans', 'gauls', 'greeks'] }),
      ownsOnly('romans', 'achaea'),
      army('achaea', 'hastati'),
      owns('gauls', 'aetolia'),
      province('aetolia', { wealth: 4000 }),
      province('creta', { wealth: 5000 }),
      ...facts,
    );

  it('falls on the richer province', () => {
    expect(targetsOf('hard', between())).toEqual(['creta']);
  });

  it('falls on a rival who is close to the goal', () => {
    const [move] = planOf('hard', between(goalOf('TREASURY'), gold('gauls', 80_000)));
    expect(move.reason).toBe('Invade Aetolia: nobody defends it, and it sets back the leader, the Gauls.');
  });

  it('falls on a rival who is nearly finished', () => {
    const [move] = planOf('hard', between(ownsOnly('gauls', 'aetolia')));
    expect(move.reason).toBe('Invade Aetolia: nobody defends it, and it helps to finish off the Gauls.');
  });
});

describe('in the opening years', () => {
  const opening = (...facts) => board(campaignWith({ turn: 1 }), ...walled, ...facts);

  it('a faction starts no war for one province', () => {
    expect(targetsOf('normal', opening(army('etruria', 'hastati')))).toEqual([]);
  });

  it('a faction wins back its homeland', () => {
    const scene = opening(owns('gauls', 'etruria'), army('latium', 'hastati'));
    expect(targetsOf('normal', scene)).toEqual(['etruria']);
  });
});

it('eases very high tax before a doubtful battle', () => {
  const scene = board(
    ...walled,
    province('etruria', { tax: 'very-high' }),
    army('etruria', ...many(6, 'hastati')),
    army('cisalpina', ...many(4, 'warband')),
  );
  expect(planOf('hard', scene).map(({ command }) => command)).toMatchObject([
    { type: 'SetTax', data: { province: 'etruria', level: 'high' } },
    { type: 'Invade' },
  ]);
});

it('fights, as a fierce people, at odds that a wary one refuses', () => {
  const attacks = (faction) => {
    const scene = board(
      campaignWith({ resolver: 'quick', seats: [faction, 'egyptians'], active: faction }),
      ownsOnly(faction, 'thebais'),
      army('thebais', ...many(2, 'hastati')),
      army('arsinoitis', 'hastati'),
    );
    return targetsOf('normal', scene);
  };
  // Two against one wins two quick battles in three.
  expect([attacks('gauls'), attacks('britons')]).toEqual([['arsinoitis'], []]);
});
