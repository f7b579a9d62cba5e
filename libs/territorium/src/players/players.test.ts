import { logText, verified } from '@annales/engine/testing';
import fc from 'fast-check';
import { territorium } from '../territorium';
import { attack, given } from '../testing/given';
import { anyWar, played, STYLES } from '../testing/played';
import { reservesToTheFront } from './reserves';

function planOf(style, { war }) {
  const view = territorium.view(war, [war.active]);
  return territorium.computerPlayers
    .get(style)
    .plan(view, war.active)
    .map(({ command }) => command);
}

const firstOrders = (scene) => STYLES.map((style) => planOf(style, scene)[0]);
const typesOf = (commands) => commands.map(({ type }) => type);

describe('aggressive, defensive and expansive', () => {
  it('attack, dig in and take empty land, from one and the same border', () => {
    const [aggressive, defensive, expansive] = firstOrders(given({ b: 'red 13', c: 'blue 10' }));
    expect(aggressive).toEqual(attack('b', 'c', 12));
    expect(defensive).toEqual({ type: 'SetOption', data: { territory: 'b', option: 'defend' } });
    expect(expansive).toMatchObject({ type: 'Move', data: { to: 'a' } });
  });

  it('all finish off the weak', () => {
    expect(typesOf(firstOrders(given({ a: 'red 30', b: 'blue 2' })))).toEqual(['Attack', 'Attack', 'Attack']);
  });

  it('fight on, retreat and retreat, when a battle goes badly', () => {
    const losing = given({ a: 'red 6', b: 'blue 12' }).after(attack('a', 'b', 5));
    expect(typesOf(firstOrders(losing))).toEqual(['Fight', 'Retreat', 'Retreat']);
  });

  it('leave scouting to expansive', () => {
    const realm = given({ a: 'red 1', b: 'red 1', c: 'red 1', d: 'red 1', e: 'red 1', h: 'blue 1' });
    const scouts = (style) => planOf(style, realm).some(({ data }) => data.option === 'vision');
    expect(STYLES.map(scouts)).toEqual([false, false, true]);
  });
});

it('sends inland reserves a step towards the border, and leaves one behind', () => {
  const { war } = given({ a: 'red 9', b: 'red 3', c: 'red 20', d: 'blue 1' });
  expect(reservesToTheFront(territorium.view(war, ['red'])).map(({ command }) => command)).toEqual([
    { type: 'Move', data: { from: 'a', to: 'b', units: 8 } },
  ]);
});

it('gives only legal orders, which leave every holding manned, in logs that verify', async () => {
  const property = fc.asyncProperty(anyWar, async (setting) => {
    const steps = played(setting);
    const isSound = (holding) =>
      !holding || (holding.units > 0 && holding.ready >= 0 && holding.ready <= holding.units);
    expect(steps.filter(({ position }) => !position.state.holdings.every(isSound))).toEqual([]);
    const log = logText(steps.flatMap(({ entries }) => entries));
    expect(await verified(territorium, log)).toMatchObject({ ok: true, checked: 'dice' });
  });
  await fc.assert(property, { seed: 8, numRuns: 10 });
});

it.each(STYLES)('brings a war between two %s players to an end', (style) => {
  const steps = played({ seed: 'mirror', players: [style, style], territories: 16 }, 300);
  expect(territorium.outcome(steps.at(-1).position.state).winners).toHaveLength(1);
});

it.each(STYLES)('has %s beat random', (style) => {
  const { state } = played({ seed: 'duel', players: ['random', style], territories: 20 }, 300).at(
    -1,
  ).position;
  expect(state.winner).toBe(state.seats[1]);
});
