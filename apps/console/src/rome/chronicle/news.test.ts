import { battle, logOf, opening } from '../testing/opening';
import { entriesOf } from './entries';
import { newsFor } from './news';

const { content } = opening('romans');
const turnOf = (faction: string, turn: number): [string, object] => ['TurnStarted', { faction, turn }];
const tax = (faction: string, gold: number): [string, object] => ['TaxCollected', { faction, gold }];
const news = (faction: string, ...events: [string, object][]) =>
  Object.values(newsFor(faction, entriesOf(logOf(...events), content)))
    .flat()
    .map(({ sentence }) => sentence);

describe('the news that opens a turn', () => {
  it('gives the blows at the faction since its last turn, then its tax, then the wars of others', () => {
    const heard = news(
      'romans',
      turnOf('gauls', 1),
      ...battle(1, 'gauls', 'greeks', 'massalia', 'draw'),
      turnOf('romans', 1),
      ...battle(2, 'romans', 'gauls', 'cisalpina', 'defender'),
      turnOf('gauls', 2),
      tax('gauls', 900),
      ...battle(5, 'gauls', 'greeks', 'massalia', 'defender'),
      ...battle(3, 'gauls', 'romans', 'etruria', 'attacker'),
      turnOf('romans', 2),
      tax('romans', 500),
      ...battle(4, 'romans', 'gauls', 'etruria', 'attacker'),
    );
    expect(heard).toEqual([
      'The Gauls took Etruria from the Romans.',
      'The Romans collected 500 gold in tax.',
      expect.stringMatching(/held Massalia against the Gauls/),
    ]);
  });

  it('tells a late seat what was done before its first turn', () => {
    const events = [
      turnOf('gauls', 1),
      ...battle(1, 'gauls', 'romans', 'etruria', 'defender'),
      turnOf('romans', 1),
    ];
    expect(news('romans', ...events)).toEqual(['The Romans held Etruria against the Gauls.']);
  });

  it('tells of a march that was blocked, but not of one that was halted by order', () => {
    const halt = (province: string, blocked: boolean): [string, object] => [
      'MarchHalted',
      { faction: 'romans', province, blocked, units: [{ type: 'hastati' }] },
    ];
    expect(
      news('romans', turnOf('romans', 1), halt('latium', false), halt('etruria', true), turnOf('romans', 2)),
    ).toEqual(['The Romans found the way blocked, and halted Hastati in Etruria.']);
  });

  it('tells a faction that the clock ended its last turn, but not that it ended another’s', () => {
    const late = (side: string): [string, object] => ['TimeRanOut', { sides: [side] }];
    const round = [
      turnOf('gauls', 1),
      late('gauls'),
      turnOf('romans', 1),
      late('romans'),
      turnOf('gauls', 2),
    ];
    expect(news('gauls', ...round)).toEqual(['The Gauls ran out of time.']);
  });

  it('does not tell a lone faction of its own conquests', () => {
    const events = [
      turnOf('romans', 1),
      ...battle(1, 'romans', 'gauls', 'cisalpina', 'attacker'),
      turnOf('romans', 2),
    ];
    expect(news('romans', ...events)).toEqual([]);
  });
});
