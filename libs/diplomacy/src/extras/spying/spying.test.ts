import { diceFromSeed, revealAll } from '@annales/engine';
import { diplomacy } from '../../diplomacy';
import { table } from '../../testing/game';

const POWERS = ['france', 'germany', 'italy', 'russia'];
const PAIR = { on: ['germany', 'italy'] };
const started = (secret?) => table({ spying: true }, POWERS, secret);

/** A game in which France has spied, on the first dice that give this outcome. */
function spied(foundOut) {
  for (let secret = 0; ; secret++) {
    const game = started(`secret ${secret}`);
    const before = game.position();
    const { entries } = game.send('france', 'Spy', PAIR).value;
    if (entries[0].data.foundOut === foundOut) return { game, before, entries };
  }
}

it.each([
  [false, ['france']],
  [true, ['france', 'germany', 'italy']],
])('when being found out is %s, is known to %j alone', (foundOut, knowers) => {
  const { game, before, entries } = spied(foundOut);
  const viewers = [...POWERS.map((power) => [power]), []];
  const hasNews = (viewer) =>
    JSON.stringify(diplomacy.view(game.state(), viewer)) !==
    JSON.stringify(diplomacy.view(before.state, viewer));
  expect(viewers.filter(hasNews).map(String)).toEqual(knowers);
  expect(
    viewers.filter((viewer) => revealAll(diplomacy, before, entries, viewer).length > 0).map(String),
  ).toEqual(knowers);
  expect(entries).toHaveLength(1);
});

it('is found out one time in three', () => {
  const [state, dice] = [started().state(), diceFromSeed('spies')];
  const tries = Array.from({ length: 900 }, () =>
    diplomacy.decide(state, 'france', { type: 'Spy', data: PAIR }, dice),
  );
  const caught = tries.filter(({ events }) => events[0].data.foundOut).length;
  // Three standard deviations are 42.
  expect(Math.abs(caught - 300)).toBeLessThan(42);
});

it('keeps the whole log closed until the end, whether or not anyone spies', () => {
  const game = started();
  game.ready(...POWERS);
  expect([game.phase(), game.position().openAt]).toEqual(['F1901M', 0]);
  for (const power of POWERS) game.send(power, 'VoteDraw', { accept: true });
  expect(game.position().openAt).toBe(game.position().version);
});

it('is allowed to each power once a year, in a movement phase', () => {
  const { game } = spied(false);
  game.ready(...POWERS);
  expect(game.send('france', 'Spy', PAIR)).toMatchObject({
    code: 'already-spied',
    detail: expect.stringContaining('this year'),
  });
  expect(game.send('germany', 'Spy', { on: [' Italy', 'FRANCE'] }).ok).toBe(true);
  game.order('germany', 'Kie - Den');
  game.ready(...POWERS);
  expect(game.send('russia', 'Spy', PAIR).code).toBe('not-a-movement-phase');
  game.ready('germany');
  expect(game.send('france', 'Spy', PAIR).ok).toBe(true);
});

it.each([
  [['france', 'italy'], 'spying-on-yourself'],
  [['italy', 'italy'], 'not-two-rivals'],
  [['italy'], 'not-two-rivals'],
  [['italy', 'germany', 'russia'], 'not-two-rivals'],
  [['italy', 'turkey'], 'not-two-rivals'],
])('refuses to spy on %j', (on, code) => {
  expect(started().send('france', 'Spy', { on }).code).toBe(code);
});

it('is refused in a game without the option', () => {
  expect(table().send('france', 'Spy', PAIR).code).toBe('no-spying');
});
