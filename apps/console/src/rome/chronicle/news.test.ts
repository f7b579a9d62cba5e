import { battle, logOf, opening } from '../testing/opening';
import { entriesOf } from './entries';
import { newsFor } from './news';

const { content } = opening('romans');
const turnOf = (faction: string, turn: number): [string, object] => ['TurnStarted', { faction, turn }];
const tax = (faction: string, gold: number): [string, object] => ['TaxCollected', { faction, gold }];
const news = (faction: string, ...events: [string, object][]) =>
  newsFor(faction, entriesOf(logOf(...events), content)).map(({ sentence }) => sentence);

describe('the news that opens a turn', () => {
  it('gives the faction its own tax, then the wars of others since its last turn', () => {
    const heard = news(
      'romans',
      turnOf('gauls', 1),
      ...battle(1, 'gauls', 'greeks', 'massalia', 'draw'),
      turnOf('romans', 1),
      ...battle(2, 'romans', 'gauls', 'cisalpina', 'defender'),
      turnOf('gauls', 2),
      tax('gauls', 900),
      ...battle(3, 'gauls', 'romans', 'etruria', 'attacker'),
      turnOf('romans', 2),
      tax('romans', 500),
      ...battle(4, 'romans', 'gauls', 'etruria', 'attacker'),
    );
    expect(heard).toEqual([
      'The Romans collected 500 gold in tax.',
      'The Gauls took Etruria from the Romans.',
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

  it('does not tell a lone faction of its own conquests', () => {
    const events = [
      turnOf('romans', 1),
      ...battle(1, 'romans', 'gauls', 'cisalpina', 'attacker'),
      turnOf('romans', 2),
    ];
    expect(news('romans', ...events)).toEqual([]);
  });
});
