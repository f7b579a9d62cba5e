import { BEFORE_THE_START, fold, playCommand, resumeGame, selfplay, startGame, UNDO } from '@annales/engine';
import { logText, rehashed, verified } from '@annales/engine/testing';
import fc from 'fast-check';
import { rome } from './rome';
import { endTurn, invade, recruit, setTax } from './testing/given';

const stored = (value) => JSON.parse(JSON.stringify(value));

function opened(start = 'historical') {
  const options = { start, resolver: 'basic', goal: { goal: 'CONQUEST' } };
  const first = startGame(rome, { sides: ['romans', 'gauls'], options }, 'secret');
  const game = {
    entries: [...first.entries],
    position: first.position,
    try: (command, actor = game.position.state.active) =>
      playCommand(rome, game.position, { actor, command }, 'secret'),
    play(...commands) {
      for (const command of commands) {
        const step = game.try(command).value;
        game.entries.push(...step.entries);
        game.position = step.position;
      }
      return game;
    },
  };
  return game;
}

describe('undo', () => {
  it('takes orders back one at a time, by appending', () => {
    const game = opened();
    const atStart = game.position.state;
    const afterTax = game.play(setTax('latium', 'low')).position.state;
    expect(game.play(recruit('latium', 'hastati'), UNDO).position.state).toEqual(afterTax);
    expect(game.play(UNDO).position.state).toEqual(atStart);
    expect(game.try(UNDO).code).toBe('nothing-to-undo');
    expect(game.entries.slice(2)).toMatchObject([
      { type: 'TaxSet' },
      { type: 'TrainingStarted' },
      { type: 'Rewound', data: { to: 3 } },
      { type: 'Rewound', data: { to: 2 } },
    ]);
  });

  it('stops at an order that rolled dice', () => {
    const game = opened();
    const army = game.position.state.provinces.etruria.units.map(({ id }) => id);
    game.play(setTax('latium', 'low'), invade(army, 'cisalpina'), setTax('latium', 'high'), UNDO);
    expect([game.position.state.provinces.latium.tax, game.try(UNDO).code]).toEqual([
      'low',
      'nothing-to-undo',
    ]);
  });

  it('stays within the turn, and with the side that gave the order', () => {
    const game = opened().play(setTax('latium', 'low'));
    expect(game.try(UNDO, 'gauls').code).toBe('nothing-to-undo');
    game.play(endTurn());
    expect([game.try(UNDO, 'romans').code, game.try(UNDO, 'gauls').code]).toEqual(
      Array(2).fill('nothing-to-undo'),
    );
  });

  it('does not reach across a load', () => {
    const game = opened().play(setTax('latium', 'low'));
    game.position = resumeGame(rome, game.position, 'new').position;
    expect(game.try(UNDO).code).toBe('nothing-to-undo');
  });

  it('reaches back 500 orders', () => {
    const game = opened().play(
      setTax('latium', 'low'),
      ...Array(500).fill(setTax('latium', 'high')),
      ...Array(500).fill(UNDO),
    );
    expect([game.position.state.provinces.latium.tax, game.try(UNDO).code]).toEqual([
      'low',
      'nothing-to-undo',
    ]);
  });

  it('folds from a snapshot taken between the order and its undoing', async () => {
    const game = opened().play(
      setTax('latium', 'low'),
      recruit('latium', 'hastati'),
      UNDO,
      setTax('apulia', 'high'),
      UNDO,
      UNDO,
    );
    game.entries.forEach((_entry, index) => {
      const snapshot = stored(fold(rome, BEFORE_THE_START, game.entries.slice(0, index + 1)));
      expect(fold(rome, snapshot, game.entries.slice(index + 1))).toEqual(game.position);
    });
    expect(await verified(rome, logText(game.entries))).toMatchObject({ ok: true, checked: 'dice' });
  });
});

describe('a self-played log', () => {
  const played = (seed, resolver) => [
    ...selfplay(rome, { seed, players: ['random', 'random', 'random'], options: { resolver }, maxTurns: 4 })
      .value.steps,
  ];

  it('replays to what was live after every command', async () => {
    const property = fc.asyncProperty(
      fc.nat().map(String),
      fc.constantFrom('basic', 'quick'),
      async (seed, resolver) => {
        const steps = played(seed, resolver);
        const replayed = new Map();
        const log = logText(steps.flatMap((step) => step.entries));
        const verdict = await verified(
          rome,
          log,
          (entry, after) => void replayed.set(entry.version, after.state),
        );
        expect(verdict).toMatchObject({ ok: true, checked: 'dice', version: steps.at(-1).position.version });
        for (const { position } of steps)
          expect(JSON.stringify(replayed.get(position.version))).toBe(JSON.stringify(position.state));
      },
    );
    await fc.assert(property, { seed: 203, numRuns: 6 });
  });

  const leavesOf = (holder) =>
    Object.keys(holder).flatMap((key) =>
      typeof holder[key] === 'object' && holder[key] ? leavesOf(holder[key]) : [[holder, key]],
    );
  const other = (value) => (typeof value === 'boolean' ? !value : value + 1);

  it('gives away any change to an event, and any change to its data even with the hashes made right', async () => {
    const entries = played('edits', 'basic').flatMap((step) => step.entries);
    const property = fc.asyncProperty(
      fc.nat(entries.length - 1),
      fc.nat(),
      fc.boolean(),
      async (index, leaf, forged) => {
        const copy = stored(entries);
        const header = logText(entries).split('\n')[0];
        const leaves = leavesOf(forged ? copy[index].data : copy[index]);
        const [holder, key] = leaves[leaf % leaves.length];
        holder[key] = other(holder[key]);
        const log = forged
          ? logText(rehashed(copy))
          : [header, ...copy.map((entry) => JSON.stringify(entry))].join('\n');
        expect(await verified(rome, log)).toMatchObject({ ok: false, line: index + 2 });
      },
    );
    await fc.assert(property, { seed: 204, numRuns: 60 });
  });

  it('is refused if it holds a command that no server would have let in', async () => {
    const { entries } = opened().play(setTax('latium', 'ruinous'));
    expect(await verified(rome, logText(entries))).toMatchObject({
      ok: false,
      reason: expect.stringContaining('not a command'),
    });
  });
});
