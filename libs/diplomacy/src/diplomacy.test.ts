import { resumeGame, revealAll, selfplay } from '@annales/engine';
import { logText, verified } from '@annales/engine/testing';
import { diplomacy } from './diplomacy';
import { from, table } from './testing/game';

describe('a phase', () => {
  it('takes orders that can be changed and withdrawn, and ends when all are ready at once', () => {
    const game = table();
    game.order('france', 'Par - Bur', 'Mar - Spa', 'Bre - Mid');
    game.order('france', 'Par - Pic');
    game.send('france', 'WithdrawOrders', { provinces: ['mar'] });
    expect(game.order('france', 'Bre - Eng', 'Par - Mos')).toMatchObject({
      ok: false,
      detail: expect.stringContaining('"Par - Mos"'),
    });
    game.ready('france', 'germany');
    game.send('germany', 'SetReady', { ready: false });
    game.ready('italy');
    expect([game.phase(), game.awaited()]).toEqual(['S1901M', ['germany']]);
    game.ready('germany');
    expect([game.phase(), game.unitsOf('france')]).toEqual(['F1901M', ['A MAR', 'A PIC', 'F MAO']]);
  });

  it('keeps orders secret until it is adjudicated, even those that were withdrawn', () => {
    const game = table();
    const before = game.position();
    const { entries } = game.order('france', 'Par - Bur').value;
    const seenBy = (viewer) =>
      JSON.stringify([
        revealAll(diplomacy, before, entries, viewer),
        diplomacy.view(game.state(), viewer).orders,
      ]);
    expect([['france'], ['germany'], []].map((viewer) => seenBy(viewer).includes('BUR'))).toEqual([
      true,
      false,
      false,
    ]);
    expect(game.send('france', 'Undo').ok).toBe(false);
    game.send('france', 'WithdrawOrders', { provinces: ['PAR'] });
    expect(game.position().openAt).toBe(before.version);
    game.timeUp();
    expect(game.position().openAt).toBe(game.position().version);
  });

  it('tells which centres changed hands as autumn ended, and from whom', () => {
    const game = table();
    game.order('france', 'Mar - Spa');
    game.order('italy', 'Ven - Pie');
    game.ready('france', 'germany', 'italy');
    expect(game.state().recent[0].captures).toEqual([]);
    game.order('italy', 'Pie - Mar');
    game.ready('france', 'germany', 'italy');
    expect(game.state().recent[0].captures).toEqual([
      { centre: 'MAR', power: 'italy', from: 'france' },
      { centre: 'SPA', power: 'france' },
    ]);
  });

  it('waits only on those who must retreat, with the chat closed, for a sixth of the time', () => {
    const game = table(from('S1901M', { france: 'A PAR, A MAR', germany: 'A BUR', italy: 'A ROM' }, {}));
    game.order('france', 'Par - Bur', 'Mar S Par - Bur');
    game.ready('france', 'germany', 'italy');
    expect([game.phase(), game.awaited(), diplomacy.isChatOpen(game.state())]).toEqual([
      'S1901R',
      ['germany'],
      false,
    ]);
    expect(game.send('italy', 'SetReady', { ready: true }).code).toBe('nothing-to-decide');
    expect([1800, 60].map((seconds) => diplomacy.phaseSeconds(game.state(), seconds))).toEqual([300, 60]);
  });

  it('allows no more builds than there are centres to spare, and gives winter three minutes', () => {
    const game = table(from('W1901A', { france: 'A BUR, A GAS' }, { france: 'PAR, BRE, MAR' }));
    game.order('france', 'Build Par');
    expect(game.order('france', 'Build F Bre').code).toBe('too-many-adjustments');
    expect(diplomacy.phaseSeconds(game.state(), diplomacy.usualTurnSeconds)).toBe(180);
  });

  it('disbands at random for a power that does not choose, or by distance if the host prefers', () => {
    const winter = from('W1901A', { france: 'A BUR, A MOS' }, { france: 'PAR' });
    const survivors = (options) =>
      new Set(
        ['a', 'b', 'c', 'd', 'e', 'f', 'g', 'h'].flatMap((secret) => {
          const game = table(options, ['france'], secret);
          game.timeUp();
          return game.unitsOf('france');
        }),
      );
    expect(survivors(winter)).toEqual(new Set(['A BUR', 'A MOS']));
    expect(survivors({ ...winter, missingDisbands: 'distance' })).toEqual(new Set(['A BUR']));
  });
});

describe('civil disorder', () => {
  it('befalls whoever neither orders nor presses Ready in time, until they rejoin', () => {
    const game = table();
    game.order('france', 'Par - Bur');
    game.ready('germany');
    game.timeUp();
    expect([game.awaited(), game.unitsOf('france')]).toEqual([
      ['france', 'germany'],
      ['A BUR', 'A MAR', 'F BRE'],
    ]);
    expect(game.order('italy', 'Rom H').code).toBe('in-disorder');
    game.send('italy', 'Rejoin');
    expect(game.awaited()).toContain('italy');
  });

  it('does not, where missed turns are forgiven', () => {
    const game = table({ missedTurns: 'forgiven' });
    game.timeUp();
    expect([game.phase(), game.awaited().length]).toEqual(['F1901M', 3]);
  });

  it('cancels the orders of a power that leaves, and waits for it no more', () => {
    const game = table();
    game.order('italy', 'Ven - Tyr');
    game.ready('france', 'germany');
    game.send('italy', 'Leave');
    expect([game.phase(), game.unitsOf('italy')]).toEqual(['F1901M', ['A ROM', 'A VEN', 'F NAP']]);
  });

  it('of everyone ends the game with no winner, and a load calls them all back', () => {
    const game = table();
    game.timeUp();
    expect(diplomacy.outcome(game.state())).toEqual({ winners: [] });
    expect(diplomacy.waitingOn(resumeGame(diplomacy, game.position(), 'new').position.state)).toHaveLength(3);
  });
});

describe('the end', () => {
  const SEVENTEEN = 'PAR, BRE, MAR, SPA, POR, LON, EDI, LVP, NWY, SWE, DEN, HOL, KIE, BER, MUN, TUN, NAP';

  it.each([
    ['S1905M', undefined],
    ['F1905M', { winners: ['france'] }],
  ])('comes with an eighteenth centre, which is taken in autumn: %s', (phase, outcome) => {
    const game = table(from(phase, { france: 'A PIC' }, { france: SEVENTEEN }), ['france']);
    game.order('france', 'Pic - Bel');
    game.ready('france');
    expect(diplomacy.outcome(game.state())).toEqual(outcome);
  });

  it('is a draw when all who are still in agree at once', () => {
    const game = table();
    const vote = (power, accept) => game.send(power, 'VoteDraw', { accept });
    vote('france', true);
    vote('france', false);
    vote('germany', true);
    game.send('italy', 'Leave');
    expect(diplomacy.outcome(game.state())).toBeUndefined();
    vote('france', true);
    expect(diplomacy.outcome(game.state())).toEqual({ winners: ['france', 'germany'] });
  });

  it('for one power comes with its last centre, in a winter that waits for nobody', () => {
    const game = table(from('F1901M', { france: 'A BUR', germany: 'A SIL' }, { germany: 'MUN' }), [
      'france',
      'germany',
    ]);
    game.order('france', 'Bur - Mun');
    game.ready('france', 'germany');
    expect([game.phase(), game.awaited(), game.order('germany', 'Sil H').code]).toEqual([
      'S1902M',
      ['france'],
      'eliminated',
    ]);
  });
});

it.each([
  [{ fog: true }, 'There is no option "fog"'],
  [{ spying: 'perhaps' }, 'spying'],
  [{ map: 'mars' }, 'standard'],
  [{ retreatSeconds: 5 }, 'retreatSeconds'],
  [from('S1901M', { france: 'A PAR', italy: 'A Paris' }, {}), 'Two units stand in Paris'],
  [from('S1901M', { france: 'F SPA' }, {}), 'Name its coast'],
  [from('S1901M', {}, { france: 'BUR' }), 'not a supply centre'],
  [from('S1800M', {}, {}), 'begins in 1901'],
  [from('Spring', {}, {}), 'not a phase'],
])('refuses the options %j', (options, why) => {
  expect(diplomacy.readOptions(options, 7)).toMatchObject({
    code: 'bad-option',
    detail: expect.stringContaining(why),
  });
});

it('writes a log that verifies', async () => {
  const request = { players: Array(7).fill('random'), options: {}, seed: 'log', maxTurns: 6 };
  const entries = [...selfplay(diplomacy, request).value.steps].flatMap((step) => step.entries);
  expect(await verified(diplomacy, logText(entries))).toMatchObject({ ok: true, checked: 'dice' });
});
