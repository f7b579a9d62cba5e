import { promiseOf } from '../dice/keys';
import { TIME_UP, UNDO } from '../play/orders';
import { playCommand, resumeGame, startGame } from '../play/steps';
import { logText, race, rehashed, verified } from '../testing';

/** 1 start, 2 roll, 3 step, 4 whisper, 5 undo, 6 resume, 7 roll. */
function playedLog() {
  let secret = 'first';
  const steps = [startGame(race, { sides: ['hare', 'tortoise'], options: { finish: 20 } }, secret)];
  const play = (actor, type) =>
    steps.push(
      playCommand(race, steps.at(-1).position, { actor, command: { type, data: {} } }, secret).value,
    );
  play('hare', 'Roll');
  play('tortoise', 'Step');
  play('hare', 'Whisper');
  play('hare', UNDO.type);
  secret = 'second';
  steps.push(resumeGame(race, steps.at(-1).position, secret));
  play('hare', 'Roll');
  return steps.flatMap((step) => step.entries);
}

const ENTRIES = playedLog();
const TEXT = logText(ENTRIES);
const LINES = TEXT.trimEnd().split('\n');
const SOUND = { ok: true, version: 7, checked: 'dice', game: 'race' };

function edited(version, edit) {
  const entries = structuredClone(ENTRIES);
  edit(entries[version - 1]);
  return entries;
}
const withHeader = (changes) =>
  [JSON.stringify({ ...JSON.parse(LINES[0]), ...changes }), ...LINES.slice(1)].join('\n');

describe('a true log', () => {
  it('verifies, through an undo and a load', async () => {
    expect(await verified(race, TEXT)).toMatchObject({ ...SOUND, setup: { sides: ['hare', 'tortoise'] } });
  });

  const reordered = (line) =>
    JSON.stringify(Object.fromEntries(Object.entries(JSON.parse(line)).toReversed()), null, 1).replaceAll(
      '\n',
      '',
    );
  const utf16 = Buffer.from(`\ufeff${LINES.join('\r\n')}`, 'utf16le');

  it.each([
    ['CRLF and a byte-order mark', `\ufeff${LINES.join('\r\n')}\r\n`],
    ['bare returns', LINES.join('\r')],
    ['blank lines', `\n \n${LINES.join('\n\n\t\n')}`],
    ['other key order and spacing', LINES.map(reordered).join('\n')],
    ['UTF-16', utf16],
    [
      'big-endian UTF-16, arriving a byte at a time',
      [...Buffer.from(utf16).swap16()].map((byte) => Uint8Array.of(byte)),
    ],
  ])('reads the same with %s', async (_name, file) => {
    expect(await verified(race, file)).toMatchObject(SOUND);
  });

  it('has only its chain checked where the rules have changed since', async () => {
    const changed = { ...race, rulesVersion: 2, decide: () => ({ ok: false, code: 'no', detail: 'No.' }) };
    expect(await verified(changed, TEXT)).toMatchObject({ ok: true, checked: 'chain' });
    expect(await verified(changed, logText(edited(3, ({ data }) => (data.by = 6))))).toMatchObject({
      ok: false,
      line: 4,
    });
  });

  it.each(['six', -20])('is refused under older rules too, if an event moves by %j', async (by) => {
    const forged = logText(rehashed(edited(3, ({ data }) => (data.by = by))));
    expect(await verified({ ...race, rulesVersion: 2 }, forged)).toMatchObject({ ok: false, line: 4 });
  });

  it('is not two logs joined', async () => {
    expect(await verified(race, TEXT + TEXT)).toMatchObject({
      line: 9,
      reason: expect.stringContaining('more follows'),
    });
  });

  it('is upcast for today’s rules, while its hashes stay those of the stored form', async () => {
    const renamed = ({ side, by }) => ({ side, squares: by });
    const later = {
      ...race,
      upcasters: { Advanced: [renamed] },
      decide(...args) {
        const { events } = race.decide(...args);
        return {
          ok: true,
          events: events.map(({ type, data }) => ({
            type,
            data: type === 'Advanced' ? renamed(data) : data,
          })),
        };
      },
      evolve: (state, { type, data }) =>
        race.evolve(state, {
          type,
          data: type === 'Advanced' ? { side: data.side, by: data.squares } : data,
        }),
    };
    let scores;
    expect(await verified(later, TEXT, (_entry, after) => void (scores = after.state.scores))).toMatchObject(
      SOUND,
    );
    expect(scores).toEqual({ hare: ENTRIES[1].data.by + ENTRIES[6].data.by, tortoise: 1 });
  });
});

describe('a file that is no log of ours', () => {
  it.each([
    ['', 'The file is empty.'],
    ['name,score\n', 'not an Annales log'],
    [LINES.slice(1).join('\n'), 'not an Annales log'],
    [withHeader({ formatVersion: 2 }), 'newer version'],
    [withHeader({ game: 'chess' }), 'no game "chess"'],
  ])('is unreadable from its first line (%#)', async (text, reason) => {
    expect(await verified(race, text)).toEqual({
      ok: false,
      kind: 'unreadable',
      line: 1,
      reason: expect.stringContaining(reason),
    });
  });

  it.each([
    ['rules', ({ cause }) => (cause.rulesVersion = 2)],
    ['schema', (entry) => (entry.schema = 2)],
  ])('says so when its %s are newer', async (_what, edit) => {
    const verdict = await verified(race, logText(rehashed(edited(3, edit))));
    expect(verdict).toMatchObject({
      kind: 'unreadable',
      line: 4,
      reason: expect.stringContaining('newer version'),
    });
  });
});

describe('a damaged log', () => {
  it.each(
    [
      [LINES.slice(0, 1).join('\n'), 1, 'stops at event 0 of 7'],
      [LINES.slice(0, 5).join('\n'), 5, 'stops at event 4 of 7'],
      [TEXT.slice(0, -20), 8, 'not whole JSON'],
      [LINES.toSpliced(3, 1).join('\r\n\r\n'), 7, 'Event 3 should come here, but this is event 4'],
      [[...LINES, LINES[7]].join('\n'), 9, 'more follows'],
      [logText(edited(3, ({ data }) => (data.by = 6))), 4, 'Event 3 does not match its hash'],
      [TEXT.replace('"version":3', '"note":"hi","version":3'), 4, 'malformed'],
      [withHeader({ options: { finish: 5 } }), 2, 'options in the header'],
      [TEXT.replace('"finish":20', '"finish":1e999'), 2, 'options in the header'],
      [
        TEXT.replace('"finish":20', `"finish":${'['.repeat(1e5)}${']'.repeat(1e5)}`),
        2,
        'options in the header',
      ],
      [withHeader({ lastVersion: undefined }), 1, '"lastVersion": it is missing'],
      [Buffer.from(TEXT.replace('"side":"hare"', '"side":"lièvre"'), 'latin1'), 3, 'is not UTF-8'],
      [withHeader({ lastHash: ENTRIES[0].hash }), 8, 'hash that the header gives'],
      [`${LINES[0]}\n${'x'.repeat(16 * 1024 * 1024 + 1)}`, 2, 'limit of 16 MB'],
    ].map(([text, ...rest]) => [() => text, ...rest]),
  )('is refused with the line and the cause (%#)', async (text, line, reason) => {
    expect(await verified(race, text())).toEqual({
      ok: false,
      kind: 'broken',
      line,
      reason: expect.stringContaining(reason),
    });
  });
});

describe('a forged log, whose hashes are right', () => {
  const OTHER_KEY = 'ab'.repeat(32);

  it.each([
    [2, ({ data }) => (data.by = (data.by % 6) + 1), 'not what the rules and the dice give'],
    [2, ({ cause }) => (cause.key = OTHER_KEY), 'other dice than the log had promised'],
    [2, ({ cause }) => delete cause.key && delete cause.promise, 'rolls dice, but records no key'],
    [2, ({ cause }) => delete cause.promise, 'must promise new dice'],
    [3, ({ cause }) => (cause.promise = promiseOf(OTHER_KEY)), 'must promise new dice'],
    [3, ({ cause }) => (cause.actor = 'hare'), 'Wait for your turn'],
    [3, ({ cause }) => (cause.actor = 'fox'), 'no seat'],
    [3, ({ cause }) => (cause.command.type = 'Fly'), 'not a command of this game'],
    [3, ({ cause }) => (cause.events = 2), 'leads to 1 events, not 2'],
    [3, (entry) => delete entry.cause, 'follows from no command'],
    [5, ({ data }) => (data.to = 1), 'not what the rules and the dice give'],
    [1, ({ cause }) => (cause.command.data.sides = ['hare', 'hare']), 'Two seats'],
    [1, ({ data }) => (data.finish = 1), 'not what the rules and the dice give'],
  ])('is refused at event %i (%#)', async (version, edit, reason) => {
    const verdict = await verified(race, logText(rehashed(edited(version, edit))));
    expect(verdict).toMatchObject({ ok: false, line: version + 1, reason: expect.stringContaining(reason) });
  });

  it('is refused under older rules too, if it cannot be folded', async () => {
    const verdict = await verified(
      { ...race, rulesVersion: 2 },
      logText(rehashed(edited(5, ({ data }) => (data.to = 1)))),
    );
    expect(verdict).toMatchObject({ ok: false, line: 6, reason: expect.stringContaining('is impossible') });
  });
});

describe('a deadline', () => {
  const start = startGame(race, { sides: ['hare', 'tortoise'], options: { finish: 20 } }, 'secret');
  const entries = [...start.entries, ...playCommand(race, start.position, TIME_UP, 'secret').value.entries];

  it('names who was late, and verifies', async () => {
    expect(entries[1]).toMatchObject({
      type: 'TimeRanOut',
      data: { sides: ['hare'] },
      cause: { actor: 'clock' },
    });
    expect(await verified(race, logText(entries))).toMatchObject({ ok: true, version: 3, checked: 'dice' });
  });

  it.each([{ actor: 'hare' }, { command: { type: 'Step', data: {} } }])(
    'cannot be forged as %j',
    async (forgery) => {
      const forged = entries.with(1, { ...entries[1], cause: { ...entries[1].cause, ...forgery } });
      expect(await verified(race, logText(rehashed(forged)))).toMatchObject({ ok: false, line: 3 });
    },
  );
});
