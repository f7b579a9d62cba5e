import { STANDARD_BOARD } from '@annales/diplomacy';
import { describeProvince } from './describe';

it('tells of the centre, the unit and its coast, and the unit that it dislodged', () => {
  const unit = { power: 'france', kind: 'fleet', at: 'SPA/NC' };
  const dislodged = { power: 'italy', kind: 'army', at: 'SPA' };
  expect(describeProvince(STANDARD_BOARD, { name: 'Spain', centre: {}, unit, dislodged })).toBe(
    'Spain, unowned supply centre, fleet of France on the north coast, dislodged army of Italy',
  );
});
