import { arena, ordersFor, type PlayedBattle } from '@annales/arena';
import { playCommand, startGame } from '@annales/engine';
import { fought, saidIn, SMALL, soldierThat } from './testing/fights';

const THEN_FIGHT = 'super.performMyTurn();';

function stateAfter(battle: PlayedBattle) {
  const setup = { sides: ['red', 'blue'], options: { ...SMALL, seed: battle.result.seed } };
  const play = (position, order) => playCommand(arena, position, order, 'secret').value.position;
  return ordersFor(battle).reduce(play, startGame(arena, setup, 'secret').position).state;
}

it.each(['easy', 'smart'] as const)(
  'fights the same battle with %s and medium inside as outside',
  async (red) => {
    const settings = { rows: 7, cols: 12, soldiers: 10, obstacles: 8 };
    const [outside, inside] = [
      await fought(red, { settings }),
      await fought(red, { settings, countsSteps: true }),
    ];
    expect(inside.recording).toEqual(outside.recording);
    expect(inside.armies).toEqual(outside.armies);
    expect([outside.result.steps.red, inside.result.steps.red > 0]).toEqual([null, true]);
  },
);

it('records a battle that the rules accept, violations and all', async () => {
  const battle = await fought(soldierThat(`if (Math.random() < 0.3) this.health++; ${THEN_FIGHT}`));
  const { winner, reason, rounds, violations } = battle.result;
  const count = battle.recording.rounds.join('').split('h').length - 1;
  expect(stateAfter(battle)).toMatchObject({ round: rounds, ending: { winner, reason } });
  expect(violations).toEqual([{ team: 'red', rule: 'changed-health', count }]);
});

it.each(['null', '"a word"', 'Object.create(null)', 'new Proxy({}, { getPrototypeOf() { throw 1; } })'])(
  'loses only its turns by throwing %s',
  async (thrown) => {
    const { result } = await fought(soldierThat(`throw ${thrown};`));
    expect(result.violations).toEqual([{ team: 'red', rule: 'exception', count: result.turns.red }]);
  },
);

it('counts steps in proportion to the work', async () => {
  const working = async (laps: number) =>
    (await fought(soldierThat(`for (let i = 0; i < ${laps}; i++); ${THEN_FIGHT}`))).result.steps.red;
  expect((await working(20_000)) / (await working(10_000))).toBeCloseTo(2, 0);
});

describe('a runaway', () => {
  const FILL = 'for (const all = []; ; ) all.push(new ArrayBuffer(1e6));';

  it.each([
    ['endless-loop', 'while (true);'],
    ['endless-loop', 'for (;;) try { for (;;); } catch {}'],
    ['endless-loop', '(async () => { for (;;); })();'],
    ['endless-recursion', 'this.performMyTurn();'],
    ['out-of-memory', FILL],
    ['out-of-memory', `try { ${FILL} } catch {}`],
    ['out-of-memory', 'for (let text = "x"; ; ) text += text;'],
  ])('forfeits for %s: %s', async (reason, code) => {
    const battle = await fought(
      soldierThat(`if (this.hasBegun) { ${code} } this.hasBegun = true; ${THEN_FIGHT}`),
    );
    expect(battle.result).toMatchObject({
      winner: 'blue',
      reason,
      violations: [{ team: 'red', rule: reason, count: 1 }],
    });
    expect(battle.remarks).toMatchObject([{ round: 2, kind: 'error' }]);
    expect(stateAfter(battle)).toMatchObject({
      round: battle.result.rounds,
      ending: { winner: 'blue', reason },
    });
  });

  it('forfeits in its constructor too', async () => {
    const source = 'export default class extends BasicSoldier { constructor() { for (;;); } }';
    expect((await fought({ source })).result.reason).toBe('endless-loop');
  });

  it('is ended by the clock when its time goes in built-in calls, and the next battle is as it would have been', async () => {
    const before = await fought('smart', { countsSteps: true });
    const slow = soldierThat('for (const text = "x".repeat(1e7); ; ) text.indexOf("xy");');
    expect((await fought(slow, {}, { turnMs: 1000 })).result).toMatchObject({
      winner: 'blue',
      reason: 'endless-loop',
    });
    expect(await fought('smart', { countsSteps: true })).toEqual({
      ...before,
      thinkingMs: expect.anything(),
    });
  });

  it('forfeits when its turns together take too many steps', async () => {
    const slow = soldierThat(`for (let i = 0; i < 20000; i++); ${THEN_FIGHT}`);
    expect((await fought(slow, {}, { battleSteps: 100_000 })).result.reason).toBe('too-slow');
  });

  it('is not made of a soldier that holds 40 MB', async () => {
    const hoarder = soldierThat(`this.hoard ??= new ArrayBuffer(40e6 / 3); ${THEN_FIGHT}`);
    expect((await fought(hoarder)).result).toMatchObject({ reason: 'wiped-out', violations: [] });
  });
});

describe('a soldier’s world', () => {
  it('has nothing of the host in it', async () => {
    const names = ['process', 'fetch', 'setTimeout', 'WebAssembly', 'performance', 'std', 'os'];
    const probe = `console.log(${JSON.stringify(names)}.filter((name) => name in Function('return this')()));`;
    expect(saidIn(await fought(soldierThat(probe)))[0]).toBe('[]');
  });

  it('has a clock that stands still', async () => {
    const probe =
      'console.log(Date.now(), +new Date(), new Date().getHours(), +new (new Date().constructor)(), +new Date(5));';
    expect(saidIn(await fought(soldierThat(probe)), 2)[0]).toBe('0 0 0 0 5');
  });

  it('has random numbers of its own, which the seed settles', async () => {
    const drawn = async (seed: string) =>
      saidIn(await fought(soldierThat('console.log(Math.random());'), { seed }));
    const first = await drawn('one');
    expect(await drawn('one')).toEqual(first);
    expect(new Set([...first, ...(await drawn('two'))]).size).toBe(6);
  });

  it('has its own copy of the file’s variables, its class and its grid', async () => {
    const turn =
      'Trial.count = (Trial.count ?? 0) + 1; this.grid.count = (this.grid.count ?? 0) + 1; console.log(++count, list.push(0), Trial.count, this.grid.count);';
    const battle = await fought(soldierThat(turn, 'let count = 0; const list = [];'));
    expect(saidIn(battle, 2)).toEqual(['2 2 2 2', '2 2 2 2', '2 2 2 2']);
  });

  it('can write to nothing that another soldier could read', async () => {
    const shared = [
      'globalThis',
      'Math',
      'Math.random',
      'Date',
      'console.log',
      'BasicSoldier',
      'BasicSoldier.prototype',
      'this.canMove',
      'this.grid.get',
      'Object.getPrototypeOf(this.grid)',
      'Object.prototype',
      'Object.prototype.toString',
      'Array.prototype',
      'Object.getPrototypeOf(Int8Array)',
      'Object.getPrototypeOf([].values())',
      'Object.getPrototypeOf([].values().filter(String))',
      '(async () => {}).constructor',
      'Object.getPrototypeOf((async function* () {}).prototype)',
      'Object.getPrototypeOf("".matchAll(/a/g))',
    ];
    const probe = `
      try { (0, eval)('var leak = 1'); } catch {}
      (0, eval)('let other = 1');
      console.log(typeof leak, typeof other, [${shared.join()}].findIndex((each) => !Object.isFrozen(each)));`;
    expect(saidIn(await fought(soldierThat(probe)))[0]).toBe('undefined undefined -1');
  });

  it('still lets it name its own errors and objects', async () => {
    const above = 'class Lost extends Error { constructor() { super("far"); this.name = "Lost"; } }';
    const battle = await fought(
      soldierThat('this.toString = () => "me"; console.log(`${this}`); throw new Lost();', above),
    );
    expect(saidIn(battle).slice(0, 2)).toEqual(['me', 'Lost: far']);
  });
});

describe('console.log', () => {
  it('shows values, even those that JSON or a database cannot hold', async () => {
    const turn =
      'const ring = []; ring.push(ring); console.log("a\\0\\ud800", 1, { b: [2] }, null, undefined, ring);';
    expect(saidIn(await fought(soldierThat(turn)))[0]).toBe(
      'a�� 1 {"b":[2]} null undefined [an object that cannot be shown]',
    );
  });

  it('keeps 10 lines a turn and 2,000 a battle, of 200 characters, and counts the rest', async () => {
    const flood = soldierThat(`for (let i = 0; i < 12; i++) console.log('x'.repeat(300)); ${THEN_FIGHT}`);
    const battle = await fought(flood, { settings: { rows: 4, cols: 50, soldiers: 15, obstacles: 0 } });
    expect(saidIn(battle)).toEqual(Array(150).fill(`${'x'.repeat(199)}…`));
    expect([battle.remarks.length, battle.remarksDropped.red]).toEqual([
      2000,
      12 * battle.result.turns.red - 2000,
    ]);
  });
});
