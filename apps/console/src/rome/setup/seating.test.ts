import { friendsIn, humansIn, USUAL_LINEUP, withChosen, withCompany, withRivals } from './seating';

describe('the line-up', () => {
  it('gives a lone human the chosen faction and the first turn, and the old faction to a rival', () => {
    const { seats } = withChosen(withRivals(USUAL_LINEUP, 'hard'), 'gauls');
    expect(seats.slice(0, 2)).toEqual([
      { side: 'gauls', player: 'me' },
      { side: 'romans', player: 'hard' },
    ]);
    expect(seats.filter(({ player }) => player === 'hard')).toHaveLength(15);
  });

  it('adds humans to a hot seat, and takes them away again', () => {
    const two = withChosen(withCompany(USUAL_LINEUP, 'hot-seat'), 'gauls');
    expect(humansIn(two)).toEqual(['romans', 'gauls']);
    expect(humansIn(withChosen(two, 'romans'))).toEqual(['gauls']);
    expect(humansIn(withCompany(two, 'alone'))).toEqual(['romans']);
    expect(humansIn(withCompany(two, 'watch'))).toEqual([]);
  });

  it('keeps factions for friends online, whoever the rivals are, until the host plays alone again', () => {
    const online = withRivals(withChosen(withCompany(USUAL_LINEUP, 'online'), 'gauls'), 'nobody');
    expect([humansIn(online), friendsIn(online)]).toEqual([['romans'], ['carthaginians', 'gauls']]);
    expect(friendsIn(withChosen(online, 'carthaginians'))).toEqual(['gauls']);
    expect(friendsIn(withCompany(online, 'alone'))).toEqual([]);
  });

  it('lets the host of an online game give up a faction, and take a friend’s', () => {
    const swapped = withChosen(withChosen(withCompany(USUAL_LINEUP, 'online'), 'romans'), 'carthaginians');
    expect([humansIn(swapped), friendsIn(swapped)]).toEqual([['carthaginians'], []]);
  });
});
