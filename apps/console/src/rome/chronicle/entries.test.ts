import { battle, logOf, opening } from '../testing/opening';
import { entriesOf } from './entries';

const { content } = opening('romans');
const told = (...events: [string, object][]) => entriesOf(logOf(...events), content);
const hastati = { type: 'hastati' };

describe('the chronicle', () => {
  it.each([
    [
      'TaxSet',
      { faction: 'romans', province: 'latium', level: 'very-high' },
      'The Romans set a very high tax in Latium.',
    ],
    ['TaxCollected', { faction: 'pontus', gold: 2850 }, 'Pontus collected 2,850 gold in tax.'],
    ['TurnStarted', { faction: 'gauls', turn: 201 }, 'The Gauls took the field in AD\u00a01.'],
    [
      'UnitTrained',
      { faction: 'romans', province: 'apulia', unit: hastati },
      'Hastati joined the Romans in Apulia.',
    ],
    [
      'UnitsMarched',
      { faction: 'romans', from: 'latium', to: 'etruria', units: [hastati] },
      'The Romans marched Hastati from Latium to Etruria.',
    ],
    [
      'UnitsDisbanded',
      { faction: 'romans', province: 'latium', units: [hastati, hastati] },
      'The Romans disbanded 2 units in Latium.',
    ],
    [
      'EaglesLost',
      { faction: 'romans', province: 'latium', eagles: 1 },
      'The Romans lost 1 eagle in Latium.',
    ],
    ['FactionEliminated', { faction: 'gauls', by: 'pontus' }, 'The Gauls fell to Pontus.'],
  ])('tells %s', (type, data, sentence) => {
    expect(told([type, data])).toMatchObject([{ sentence }]);
  });

  it.each([
    ['attacker', 'The Gauls defeated the Romans in Etruria.', 'gauls'],
    ['defender', 'The Romans held Etruria against the Gauls.', 'romans'],
    ['draw', 'The Gauls and the Romans fought to a draw in Etruria.', 'gauls'],
  ])('tells a battle whose result was %s', (result, sentence, faction) => {
    expect(told(...battle(3, 'gauls', 'romans', 'etruria', result))[0]).toMatchObject({
      sentence,
      faction,
      battle: 3,
    });
  });

  it('links a conquest to its battle, and one without a battle to none', () => {
    const walkover = { faction: 'gauls', formerOwner: 'romans', province: 'latium' };
    const entries = told(...battle(3, 'gauls', 'romans', 'etruria', 'attacker'), [
      'ProvinceConquered',
      walkover,
    ]);
    expect(entries.map((entry) => entry.battle)).toEqual([3, 3, undefined]);
  });

  it('passes over book-keeping, and events from a newer server', () => {
    expect(told(['WealthChanged', { faction: 'romans' }], ['RoadBuilt', {}])).toEqual([]);
  });
});
