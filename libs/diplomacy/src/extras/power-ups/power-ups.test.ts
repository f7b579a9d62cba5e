import { diceFromSeed, revealAll, selfplay } from '@annales/engine';
import { logText, verified } from '@annales/engine/testing';
import { diplomacy } from '../../diplomacy';
import { from, table } from '../../testing/game';

const POWERS = ['france', 'germany', 'italy', 'russia'];
const AUTUMN = from(
  'F1901M',
  { france: 'A BUR, A PAR', germany: 'A BER', italy: 'A ROM', russia: 'A MOS, A WAR, A SEV, F STP/SC' },
  { france: 'PAR', germany: 'BER, MUN', italy: 'ROM', russia: 'MOS, WAR, SEV, STP' },
);

/** Spring 1902. France has taken Munich from Germany, Italy has stood still, and Russia leads. */
function afterAYear() {
  const game = table({ ...AUTUMN, powerUps: true }, POWERS);
  game.order('france', 'Bur - Mun');
  game.ready(...POWERS);
  return game;
}

const heldIn = (game) => game.state().powerUps.held;

describe('earning', () => {
  it('gives each power what suits its year, and the outright leader nothing', () => {
    expect(heldIn(afterAYear())).toEqual({ france: ['march'], germany: ['sanctuary'], italy: ['reserves'] });
  });

  it('stops at two of a kind, and gives nothing in spring or to a power in disorder', () => {
    const game = afterAYear();
    game.send('germany', 'Leave');
    game.ready(...POWERS);
    expect(heldIn(game).italy).toEqual(['reserves']);
    for (let season = 0; season < 5; season++) game.ready(...POWERS);
    expect(game.phase()).toBe('S1905M');
    expect(heldIn(game)).toEqual({
      france: ['march', 'reserves', 'reserves'],
      germany: ['sanctuary'],
      italy: ['reserves', 'reserves'],
    });
  });

  it('waits for the autumn’s retreats, and counts powers that share the lead', () => {
    const units = { france: 'A BUR, A RUH', germany: 'A MUN, A BER' };
    const start = from('F1901M', units, { france: 'PAR', germany: 'MUN, BER' });
    const game = table({ ...start, powerUps: true }, ['france', 'germany']);
    game.order('france', 'Bur - Mun', 'Ruh S Bur - Mun');
    game.ready('france', 'germany');
    expect([game.phase(), heldIn(game)]).toEqual(['F1901R', {}]);
    game.order('germany', 'Mun R Kie');
    game.ready('germany');
    expect(heldIn(game)).toEqual({ france: ['march'], germany: ['reserves'] });
  });
});

describe('playing', () => {
  it('can be changed or withdrawn, and spends only what stands as the phase ends', () => {
    const game = afterAYear();
    game.order('france', 'Par - Bur');
    game.send('france', 'PlayPowerUp', { kind: 'march', at: 'PAR', to: 'MAR' });
    game.send('france', 'PlayPowerUp', { kind: ' March', at: 'par', to: 'bel' });
    game.send('italy', 'PlayPowerUp', { kind: 'reserves', at: 'ROM' });
    game.send('italy', 'WithdrawPowerUp', { kind: 'reserves' });
    game.send('germany', 'PlayPowerUp', { kind: 'sanctuary', at: 'BER' });
    game.send('germany', 'Leave');
    game.ready(...POWERS);
    expect(game.unitsOf('france')).toEqual(['A BEL', 'A MUN']);
    expect(heldIn(game)).toEqual({ france: [], germany: ['sanctuary'], italy: ['reserves'] });
  });

  it('shows the others nothing until the adjudication, and counts as being heard from', () => {
    const game = afterAYear();
    const before = game.position();
    const seen = () => [['germany'], []].map((viewer) => diplomacy.view(game.state(), viewer));
    const seenBefore = seen();
    const { entries } = game.send('italy', 'PlayPowerUp', { kind: 'reserves', at: 'ROM' }).value;
    expect(seen()).toEqual(seenBefore);
    expect(seen().map(({ powerUps }) => powerUps.held)).toEqual([{ germany: ['sanctuary'] }, {}]);
    expect(
      [['germany'], ['italy']].map((viewer) => revealAll(diplomacy, before, entries, viewer).length),
    ).toEqual([0, 1]);
    expect(game.position().openAt).toBe(before.version);

    game.timeUp();
    expect(game.state().disorder).not.toContain('italy');
    expect(seen()[1].recent[0].spent).toMatchObject([{ power: 'italy', verdict: 'committed' }]);
    expect(game.position().openAt).toBe(game.position().version);
  });

  it.each([
    ['russia', { kind: 'march', at: 'MOS', to: 'UKR' }, 'power-up-not-held', 'earned as each autumn ends'],
    ['france', { kind: 'sanctuary', at: 'PAR' }, 'power-up-not-held', 'You hold: march'],
    ['france', { kind: 'wings', at: 'PAR' }, 'unknown-power-up', 'march, sanctuary, reserves'],
    ['france', { kind: 'march', at: 'XYZ', to: 'BUR' }, 'unknown-place', 'XYZ'],
    ['france', { kind: 'march', at: 'PAR' }, 'illegal-power-up', 'where the unit is to march'],
    [
      'france',
      { kind: 'march', at: 'PAR', to: 'BEL' },
      'illegal-power-up',
      'no border from Paris to Belgium',
    ],
    ['italy', { kind: 'reserves', at: 'PAR' }, 'illegal-power-up', 'no unit in Paris'],
    ['italy', { kind: 'reserves', at: 'ROM', to: 'NAP' }, 'illegal-power-up', 'Only a march'],
    ['germany', { kind: 'sanctuary', at: 'MUN' }, 'illegal-power-up', 'Munich holds no unit of yours'],
  ])('refuses %s %j', (power, data, code, reason) => {
    expect(afterAYear().send(power, 'PlayPowerUp', data)).toEqual({
      ok: false,
      code,
      detail: expect.stringContaining(reason),
    });
  });

  it('refuses one in winter or in a game without them, and the withdrawal of one that was not played', () => {
    const reserves = { kind: 'reserves', at: 'PAR' };
    const winter = table({ powerUps: true });
    winter.ready('france', 'germany', 'italy');
    winter.order('germany', 'Kie - Den');
    winter.ready('france', 'germany', 'italy');
    expect(winter.send('france', 'PlayPowerUp', reserves).code).toBe('not-a-movement-phase');
    expect(table().send('france', 'PlayPowerUp', reserves).code).toBe('no-power-ups');
    expect(afterAYear().send('italy', 'WithdrawPowerUp', { kind: 'reserves' }).code).toBe(
      'power-up-not-played',
    );
  });
});

describe('a computer', () => {
  function commandsOf(start, kind, played = []) {
    const view = diplomacy.view(table({ ...start, powerUps: true }).state(), ['france']);
    const powerUps = { held: { france: [kind] }, played: { france: played } };
    const moves = diplomacy.computerPlayers
      .get('normal')
      .plan({ ...view, powerUps }, 'france', diceFromSeed(''));
    return moves.map(({ command }) => command).filter(({ type }) => type.endsWith('PowerUp'));
  }

  it.each([
    [
      'march',
      { france: 'A PAR', germany: 'A MOS' },
      { france: 'PAR, BRE, MAR, MUN, SPA' },
      { at: 'PAR', to: 'BEL' },
    ],
    ['sanctuary', { france: 'A POR', germany: 'A PIC, A BUR' }, { france: 'PAR' }, { at: 'PAR' }],
    ['reserves', { france: 'A POR', germany: 'A SPA' }, { france: 'POR', germany: 'SPA' }, { at: 'POR' }],
  ])('plays a %s that wins or keeps a centre', (kind, units, centres, where) => {
    expect(commandsOf(from('F1901M', units, centres), kind)).toEqual([
      { type: 'PlayPowerUp', data: { kind, ...where } },
    ]);
  });

  it('keeps one that would gain nothing, and takes back what the seat’s last player had played', () => {
    const played = [{ kind: 'sanctuary', at: 'PAR' }];
    expect(commandsOf({}, 'sanctuary', played)).toEqual([
      { type: 'WithdrawPowerUp', data: { kind: 'sanctuary' } },
    ]);
  });

  it.each(['random', 'easy'])('spends them as %s, in a log that verifies', async (player) => {
    const request = { players: Array(7).fill(player), options: { powerUps: true }, seed: 'log', maxTurns: 7 };
    const entries = [...selfplay(diplomacy, request).value.steps].flatMap((step) => step.entries);
    const kinds = entries.flatMap(({ data }) => data.spent ?? []).map(({ powerUp }) => powerUp.kind);
    expect(new Set(kinds).size).toBeGreaterThan(1);
    expect(await verified(diplomacy, logText(entries))).toMatchObject({ ok: true, checked: 'dice' });
  });
});
