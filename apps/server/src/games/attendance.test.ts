import { NodeGone } from '../nodes/news';
import { Attendance } from './attendance';
import { RollGiven } from './attendance-news';
import { GameAttended } from './news';

function given() {
  const news = [];
  return {
    news,
    attendance: new Attendance(
      { publish: (item) => news.push(item) },
      { nodeId: 'here' },
      { tell: () => undefined },
    ),
  };
}

afterEach(() => jest.useRealTimers());

it('counts a visit for half a minute from the last', () => {
  jest.useFakeTimers();
  const { attendance } = given();
  attendance.visit('game');
  jest.advanceTimersByTime(20_000);
  attendance.visit('game');
  jest.advanceTimersByTime(29_999);
  expect(attendance.has('game')).toBe(true);
  jest.advanceTimersByTime(1);
  expect([attendance.has('game'), attendance.gameIds]).toEqual([false, []]);
});

it('counts watchers until the last has left, and announces only the first', () => {
  const { attendance, news } = given();
  attendance.mark(['game', 'ann'], true);
  attendance.mark(['game', 'bob'], true);
  attendance.mark(['game', 'ann'], false);
  expect([...attendance.watchersOf('game')]).toEqual(['bob']);
  attendance.mark(['game', 'bob'], false);
  expect(attendance.has('game')).toBe(false);
  expect(news.filter((item) => item instanceof GameAttended)).toEqual([new GameAttended('game')]);
});

it('counts a user who is at two nodes once, and forgets those of a node that has gone', () => {
  const { attendance } = given();
  attendance.mark(['game', 'ann'], true);
  attendance.handle(
    new RollGiven('there', [
      ['game', 'ann'],
      ['game', 'bob'],
    ]),
  );
  attendance.mark(['game', 'ann'], false);
  expect([...attendance.watchersOf('game')]).toEqual(['ann', 'bob']);
  attendance.handle(new NodeGone('there'));
  expect(attendance.has('game')).toBe(false);
});
