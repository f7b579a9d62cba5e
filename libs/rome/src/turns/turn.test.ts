import { rome } from '../rome';
import {
  campaignWith,
  endTurn,
  given,
  gold,
  ownsOnly,
  province,
  recruit,
  setTax,
  skipYears,
} from '../testing/given';
import { yearOf } from './calendar';

describe('turns', () => {
  it('go round the seats, and the year advances once all have played', () => {
    const moment = ({ campaign }) => [rome.phase(campaign), rome.waitingOn(campaign)];
    expect(moment(given())).toEqual(['turn-1-romans', ['romans']]);
    expect(moment(given().when(endTurn()))).toEqual(['turn-1-gauls', ['gauls']]);
    expect(moment(given().when(endTurn()).when(endTurn()))).toEqual(['turn-2-romans', ['romans']]);
  });

  it('refuse an order out of turn', () => {
    expect(given().when(setTax('arvernia', 'low'), {}, 'gauls').refusal.code).toBe('not-your-turn');
  });

  it('open with new units, then growth, then tax', () => {
    const { types } = given().when(recruit('latium', 'hastati')).when(setTax('latium', 'low')).nextYear();
    expect(types).toEqual(['TurnEnded', 'TurnStarted', 'UnitTrained', 'WealthChanged', 'TaxCollected']);
  });

  it.each([
    [1, '200 BC'],
    [7, '194 BC'],
    [200, '1 BC'],
    [201, 'AD 1'],
  ])('call turn %i %s', (turn, year) => {
    expect(yearOf(turn)).toBe(year);
  });
});

describe('skipping years', () => {
  const survivor = given(
    campaignWith({ eliminated: ['gauls'] }),
    ownsOnly('romans', 'latium'),
    province('latium', { wealth: 100_000 }),
    gold('romans', 0),
  );

  it('is ending so many turns', () => {
    expect(survivor.when(skipYears(3)).campaign).toEqual(survivor.nextYear().nextYear().nextYear().campaign);
  });

  it('stops at the goal: 15,000 a year makes 100,000 in seven years', () => {
    const { campaign } = survivor.and(campaignWith({ goal: { goal: 'TREASURY' } })).when(skipYears(50));
    expect([campaign.turn, campaign.victory.faction]).toEqual([8, 'romans']);
  });

  it('is only for a sole survivor, and for 1 to 100 years', () => {
    expect(given().when(skipYears(2)).refusal.code).toBe('rivals-remain');
    expect([0, 1.5, 101].map((years) => survivor.when(skipYears(years)).refusal.code)).toEqual(
      Array(3).fill('bad-year-count'),
    );
  });
});
