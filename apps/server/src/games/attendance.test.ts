import { Attendance } from './attendance';
import { GameAttended } from './news';

function given() {
  const news = [];
  return { news, attendance: new Attendance({ publish: (item) => news.push(item) }) };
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
  attendance.arrive('game', 'ann');
  attendance.arrive('game', 'bob');
  attendance.depart('game', 'ann');
  expect([...attendance.watchersOf('game')]).toEqual(['bob']);
  attendance.depart('game', 'bob');
  expect(attendance.has('game')).toBe(false);
  expect(news.filter((item) => item instanceof GameAttended)).toEqual([new GameAttended('game')]);
});
