import { createHash } from 'node:crypto';
import { diceFromKey, diceFromSeed } from '../dice/cipher-dice';
import { eventOf } from '../log/entry';
import { race } from '../testing';
import { BEFORE_THE_START, fold, revealAll } from './position';
import { selfplay } from './selfplay';
import { prepareSetup } from './setup';
import { playCommand, resumeGame, startGame } from './steps';

const SETUP = { sides: ['hare', 'tortoise'], options: { finish: 20 } };
const sha256 = (input) => createHash('sha256').update(input).digest('hex');
const order = (actor, type) => ({ actor, command: { type, data: {} } });

function played(orders, secret = 'secret', from = startGame(race, SETUP, secret)) {
  return orders.reduce((log, next) => {
    const step = playCommand(race, log.position, next, secret).value;
    return { entries: [...log.entries, ...step.entries], position: step.position };
  }, from);
}

describe('the log', () => {
  it('hashes each entry over the hash before it and the canonical form of its other fields', () => {
    const [first, second] = played([order('hare', 'Step')]).entries;
    const canonical =
      '{"cause":{"actor":"hare","command":{"data":{},"type":"Step"},"events":1,"rulesVersion":1},' +
      '"data":{"by":1,"side":"hare"},"schema":1,"type":"Advanced","version":2}';
    expect(second.hash).toBe(sha256(first.hash + canonical));
  });

  it('folds to the position that play reached', () => {
    const log = played([order('hare', 'Roll'), order('tortoise', 'Step'), order('hare', 'Roll')]);
    expect(fold(race, BEFORE_THE_START, JSON.parse(JSON.stringify(log.entries)))).toEqual(log.position);
  });

  it('refuses to fold across a gap', () => {
    const { entries } = played([order('hare', 'Step'), order('tortoise', 'Step')]);
    expect(() => fold(race, BEFORE_THE_START, [entries[0], entries[2]])).toThrow('3 cannot follow event 1');
  });

  it('upcasts an old event on reading, and refuses one from the future', () => {
    const [, entry] = played([order('hare', 'Step')]).entries;
    const later = { ...race, upcasters: { Advanced: [({ side, by }) => ({ side, squares: by })] } };
    expect(eventOf(later, entry).data).toEqual({ side: 'hare', squares: 1 });
    expect(eventOf(later, { ...entry, schema: 2 }).data).toEqual(entry.data);
    expect(() => eventOf(race, { ...entry, schema: 2 })).toThrow('newer version');
  });

  it('shows a viewer no envelope, and leaves a gap for a secret', () => {
    const { entries } = played([order('tortoise', 'Whisper'), order('hare', 'Step')]);
    const seenBy = (viewer) => revealAll(race, BEFORE_THE_START, entries, viewer);
    expect(seenBy(['tortoise']).map((event) => event.version)).toEqual([1, 2, 3]);
    expect(seenBy(['hare']).slice(1)).toEqual([
      { version: 3, type: 'Advanced', data: { side: 'hare', by: 1 } },
    ]);
  });
});

describe('the latest version with nothing hidden', () => {
  it('stays behind while there is a secret', () => {
    const openAt = (...types) => played(types.map((type) => order('hare', type))).position.openAt;
    expect([openAt(), openAt('Whisper', 'Whisper'), openAt('Whisper', 'Step')]).toEqual([1, 1, 3]);
  });
});

describe('promised dice', () => {
  const keptPromise = (promising, rolling) =>
    promising.cause.promise === sha256(Buffer.from(rolling.cause.key, 'hex'));

  it('rolls with the key that was last promised, which proves the roll', () => {
    const orders = [order('hare', 'Roll'), order('tortoise', 'Step'), order('hare', 'Roll')];
    const [start, firstRoll, step, secondRoll] = played(orders).entries;
    expect(keptPromise(start, firstRoll)).toBe(true);
    expect(keptPromise(firstRoll, secondRoll)).toBe(true);
    expect(secondRoll.cause.key).not.toBe(firstRoll.cause.key);
    expect(secondRoll.data.by).toBe(diceFromKey(secondRoll.cause.key).below(6) + 1);
    expect(Object.keys(step.cause)).toEqual(['actor', 'command', 'rulesVersion', 'events']);
  });

  it('promises afresh when a game is loaded', () => {
    const before = played([order('hare', 'Roll')]);
    const loaded = played([order('tortoise', 'Roll')], 'new', resumeGame(race, before.position, 'new'));
    const [resumed, roll] = loaded.entries;
    expect(resumed).toMatchObject({ version: 3, type: 'Resumed' });
    expect(keptPromise(resumed, roll)).toBe(true);
    expect(keptPromise(before.entries[1], roll)).toBe(false);
  });
});

describe('a command', () => {
  it('passes on the refusal of the rules', () => {
    const { position } = played([]);
    expect(playCommand(race, position, order('tortoise', 'Step'), 'secret').code).toBe('not-your-turn');
  });

  it('is refused once the game is over', () => {
    const sprint = startGame(race, { ...SETUP, options: { finish: 1 } }, 'secret');
    const { position } = played([order('hare', 'Step')], 'secret', sprint);
    expect(playCommand(race, position, order('tortoise', 'Step'), 'secret').code).toBe('game-over');
  });
});

describe('setting up', () => {
  const prepared = (sides, options = {}) => prepareSetup(race, { sides, options }, diceFromSeed('deal'));

  it('keeps chosen sides in their seats, and deals the others', () => {
    const { sides } = prepared([undefined, 'hare', undefined]).value;
    expect(sides[1]).toBe('hare');
    expect(sides.toSorted()).toEqual(['fox', 'hare', 'tortoise']);
  });

  it.each([
    [[], 'wrong-seat-count'],
    [Array(4).fill(undefined), 'wrong-seat-count'],
    [['wolf'], 'unknown-side'],
    [['hare', 'hare'], 'side-taken'],
  ])('refuses the seats %j', (sides, code) => {
    expect(prepared(sides).code).toBe(code);
  });
});

describe('self-play', () => {
  const request = { players: ['roller', 'roller'], options: {}, seed: '1', maxTurns: 300 };
  const end = (changes) => [...selfplay(race, { ...request, ...changes }).value.steps].at(-1).position;

  it('gives one game for one seed', () => {
    expect(end({}).hash).toBe(end({}).hash);
    expect(end({}).hash).not.toBe(end({ seed: '2' }).hash);
  });

  it('stops at the end of the game, or after the last turn allowed', () => {
    expect(race.outcome(end({}).state).winners).toHaveLength(1);
    expect(end({ maxTurns: 2 }).state.moves).toBe(4);
  });

  it('names the players that there are', () => {
    expect(selfplay(race, { ...request, players: ['ace'] }).detail).toContain('Choose from: roller');
  });
});
