import { recoloured, usualLineup, withAnotherSeat } from './lineup';

describe('the line-up of a new war', () => {
  it('exchanges colours with the seat that had the chosen one', () => {
    expect(recoloured(usualLineup(false), 'red', 'green')).toEqual([
      { side: 'green', player: 'me' },
      { side: 'blue', player: 'aggressive' },
      { side: 'red', player: 'defensive' },
      { side: 'yellow', player: 'expansive' },
    ]);
  });

  it('gives a new seat a free colour and the rarest style', () => {
    const lineup = withAnotherSeat([
      { side: 'blue', player: 'me' },
      { side: 'green', player: 'aggressive' },
    ]);
    expect(lineup.at(-1)).toEqual({ side: 'red', player: 'defensive' });
  });

  it('stops at eight seats, each of its own colour', () => {
    let lineup = usualLineup(false);
    for (let added = 0; added < 10; added++) lineup = withAnotherSeat(lineup);
    expect([lineup.length, new Set(lineup.map(({ side }) => side)).size]).toEqual([8, 8]);
  });
});
