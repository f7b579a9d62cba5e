import { EUROPE_PLATE } from '@annales/atlas/maps/europe/europe-plate';
import { BoardChart } from './board-chart';

const board = new BoardChart(EUROPE_PLATE, '');

it('picks the province of a split coast', () => {
  expect(board.pick(board.spotOf('BUL/SC'), 30)).toBe('BUL');
});

it('picks the land and then the sea, with no gap, on the way out from a port', () => {
  const [from, to] = [board.spotOf('POR'), { x: 40, y: board.spotOf('POR').y }];
  const picks = Array.from({ length: from.x - to.x }, (_, step) =>
    board.pick({ x: from.x - step, y: from.y }, 0),
  );
  expect(picks.filter((pick, step) => pick !== picks[step - 1])).toEqual(['POR', 'MAO']);
});

it('names a place that is not on the board', () => {
  expect(() => board.spotOf('SPA/EC')).toThrow('This map has no region called SPA/EC.');
});
