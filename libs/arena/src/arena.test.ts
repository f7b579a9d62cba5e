import { playCommand, selfplay, startGame } from '@annales/engine';
import { logText, rehashed, verified } from '@annales/engine/testing';
import {
  arena,
  type ArenaState,
  battleFrom,
  builtInArmy,
  builtInMind,
  byTeam,
  evolve,
  Recorder,
  takeTurn,
  turnsOf,
} from '.';
import { EVEN, fieldOf } from './testing/sketch';
import { rulesFor } from './battle/rules';

const SMALL = { rows: 6, cols: 10, soldiers: 8, obstacles: 6 };

function played(seed: string, players = ['smart', 'medium']) {
  const game = selfplay(arena, { players, options: SMALL, seed, maxTurns: 300 });
  const steps = [...game.value.steps];
  return { steps, entries: steps.flatMap(({ entries }) => entries) };
}

function mustered(...rows: string[]): ArenaState {
  const field = fieldOf(...rows);
  const army = { mind: 'custom', attributes: EVEN } as const;
  return [
    { type: 'FieldLaid', data: { seed: 'sketch', field, rules: rulesFor(field) } },
    { type: 'ArmyMustered', data: { team: 'red', army } },
    { type: 'ArmyMustered', data: { team: 'blue', army } },
  ].reduce(evolve, undefined);
}

const fight = (state: ArenaState, rounds: string[], forfeit = null) =>
  arena.decide(state, 'red', { type: 'Fight', data: { rounds, forfeit } }, undefined);

it('writes one event a round, in a log that is decided again', async () => {
  const { steps, entries } = played('log');
  const { round } = steps.at(-1).position.state;
  const rounds = Array(round).fill('RoundFought');
  expect(entries.map(({ type }) => type)).toEqual([
    'FieldLaid',
    'ArmyMustered',
    'ArmyMustered',
    ...rounds,
    'BattleEnded',
  ]);
  expect(await verified(arena, logText(entries))).toMatchObject({ ok: true, checked: 'dice' });
});

it('gives away a forged blow, though every hash is made right', async () => {
  const entries = structuredClone(played('log').entries);
  entries.find(({ data }) => data.damage?.length > 0).data.damage[0]++;
  expect(await verified(arena, logText(rehashed(entries)))).toMatchObject({ ok: false });
});

it('draws a seed from the game’s dice, unless it is given one', () => {
  const seedOf = (seed: string | null, secret: string) =>
    startGame(arena, { sides: ['red', 'blue'], options: { ...SMALL, seed } }, secret).position.state.seed;
  expect(seedOf(null, 'one')).not.toBe(seedOf(null, 'two'));
  expect(seedOf('given', 'one')).toBe('given');
});

it.each(['1', '2', '3', '4'])('replays to where the battle stood after every round (seed %s)', (seed) => {
  let state = played(seed).steps[2].position.state;
  const witness = new Recorder();
  const battle = battleFrom(state.seed, state.armies, { field: state.field, witness });
  const minds = byTeam((team) => builtInMind(state.armies[team].mind, battle, state.seed, team));
  while (!battle.ending) {
    takeTurn(battle, minds);
    if (witness.rounds.length === state.round) continue;
    state = evolve(state, { type: 'RoundFought', data: witness.rounds.at(-1) });
    expect(state.health).toEqual(battle.soldiers.map(({ health }) => health));
    expect(state.squares).toEqual(battle.soldiers.map(({ row, col }) => row * SMALL.cols + col));
  }
  expect(witness.violations).toEqual([]);
});

it('spells a round out, soldier by soldier', () => {
  const round = { round: 1, actions: 'rx.D', rolls: [17], damage: [9] };
  expect(turnsOf(mustered('@b#r#b', '#####.'), round)).toEqual([
    {
      soldier: 0,
      team: 'red',
      from: 0,
      kind: 'attack',
      target: 1,
      at: 1,
      roll: 17,
      sides: 50,
      needs: 25,
      damage: 9,
      healthLeft: 16,
    },
    { soldier: 1, team: 'blue', from: 1, kind: 'violation', rule: 'diagonal-move' },
    { soldier: 2, team: 'red', from: 3, kind: 'wait' },
    { soldier: 3, team: 'blue', from: 5, kind: 'move', to: 11 },
  ]);
});

it('gives a forfeit to the army whose turn came next', () => {
  const { events } = fight(mustered('@...b'), ['RL', 'L'], 'endless-loop');
  expect(events.map(({ data }) => data.actions ?? data)).toEqual([
    'RL',
    'L',
    { winner: 'red', reason: 'endless-loop' },
  ]);
  expect(fight(mustered('@...b'), [], 'too-slow').events).toEqual([
    { type: 'BattleEnded', data: { winner: 'blue', reason: 'too-slow' } },
  ]);
});

it.each([
  [['RR'], 'In round 1, soldier 1 cannot take the action "R"'],
  [['r'], 'soldier 0 cannot take'],
  [['.L'], 'soldier 0 cannot take'],
  [['R', 'LL'], 'Round 1 has too few'],
  [['RLL'], 'Round 1 has too many'],
  [['RL', ''], 'Round 2 has too few'],
  [['RL'], 'stops before the battle is over'],
  [Array(113).fill('ii'), 'goes on in round 113'],
])('refuses a recording that cannot be true (%#)', (rounds, cause) => {
  expect(fight(mustered('@...b'), rounds)).toMatchObject({
    code: 'impossible-battle',
    detail: expect.stringContaining(cause),
  });
});

it('musters each army once, with lawful attributes, before any fight', () => {
  const { position } = startGame(
    arena,
    { sides: ['red', 'blue'], options: { ...SMALL, seed: 'a' } },
    'secret',
  );
  const muster = (from, attributes) =>
    playCommand(
      arena,
      from,
      { actor: 'red', command: { type: 'Muster', data: { ...builtInArmy('easy'), attributes } } },
      'secret',
    );
  expect(muster(position, { ...EVEN, skill: 26 }).code).toBe('attribute-sum');
  expect(muster(position, { ...EVEN, skill: 0, armour: 50 }).code).toBe('attribute-range');
  const after = muster(position, EVEN).value.position;
  expect(arena.waitingOn(after.state)).toEqual(['blue']);
  expect(muster(after, EVEN).code).toBe('already-mustered');
  expect(fight(after.state, []).code).toBe('not-mustered');
});

it('has a computer call off a battle whose code it does not have', () => {
  const state = mustered('@.b');
  const [{ command }] = arena.computerPlayers.get('smart').plan(state, 'red', undefined);
  const [ended] = arena.decide(state, 'red', command, undefined).events;
  expect(arena.outcome(evolve(state, ended))).toEqual({ winners: [] });
});

it.each([
  [{ size: 3 }, 2, 'bad-option'],
  [{ seed: 'x'.repeat(101) }, 2, 'bad-option'],
  [{ seed: 'a\0' }, 2, 'bad-option'],
  [{}, 1, 'wrong-seat-count'],
])('refuses the options %j for %i seats', (options, seats, code) => {
  expect(arena.readOptions(options, seats)).toMatchObject({ code });
});
