import { verifyLog } from '@annales/engine/verify';
import { findGame } from '@annales/games';
import { describeOnEitherDatabase } from '../../libs/event-store/src/testing/scratch';
import { spoil } from '../support/admin';
import { eventually } from '../support/eventually';
import { MINUTE } from '../support/later';
import { exported } from '../support/log-files';
import { setTax } from '../support/player';
import { expectProblem, useServer } from '../support/test-server';

const HOUR = { turnSeconds: 3600 };
const SEATS = [
  { side: 'romans', player: 'me' },
  { side: 'gauls', player: 'open' },
];

describeOnEitherDatabase('deadlines', (makeScratch) => {
  const server = useServer(makeScratch);
  const leftOf = ({ deadline, now }) => Date.parse(deadline) - Date.parse(now);
  const timeouts = async (id) => (await server.host.events(id)).filter(({ type }) => type === 'TimeRanOut');

  async function timedGame() {
    const game = await server.host.create(SEATS, undefined, HOUR);
    const guest = await server.join();
    expect((await server.host.game(game.id)).deadline).toBeNull();
    await guest.sit(game);
    return { id: game.id, guest };
  }

  /** As if the server had gone down three days ago, with so much left on one game's clock. */
  function comeBackWith(left: string, id: string, ...more: string[]) {
    const stopped = `now() - interval '3 days'`;
    const statements = [
      `UPDATE games SET clock_started_at = ${stopped}, deadline = ${stopped} + interval '${left}' WHERE id = '${id}'`,
      `DELETE FROM heartbeat; INSERT INTO heartbeat (beat_at) VALUES (${stopped})`,
    ];
    return server.restart({ meanwhile: (location) => spoil(location, ...statements, ...more) });
  }

  it('run from a minute to a fortnight, and are fixed once the game starts', async () => {
    for (const turnSeconds of [59, 14 * 86_400 + 1, 60.5, '60']) {
      const wish = { game: 'rome', seats: SEATS, turnSeconds };
      expectProblem(await server.host.post('/api/games', wish), 400, 'malformed', 'turnSeconds');
    }
    const { id } = await timedGame();
    expectProblem(await server.host.patch(`/api/games/${id}`, { turnSeconds: 60 }), 422, 'already-started');
  });

  it('start with each phase, and are not put off by orders or undoing', async () => {
    const { id, guest } = await timedGame();
    const first = await server.host.game(id);
    expect(Date.parse(first.deadline) - Date.parse(first.playedAt)).toBe(60 * MINUTE);
    await server.host.command(id, setTax('low')).expect(200);
    await server.host.command(id, { type: 'Undo' }).expect(200);
    expect((await guest.game(id)).deadline).toBe(first.deadline);
    await server.host.command(id).expect(200);
    const second = await guest.game(id);
    expect(Date.parse(second.deadline) - Date.parse(second.playedAt)).toBe(60 * MINUTE);
  });

  it('give back the time that the server was down', async () => {
    const { id } = await timedGame();
    await comeBackWith('20 minutes', id);
    const left = leftOf(await server.host.game(id));
    expect(left).toBeGreaterThan(18 * MINUTE);
    expect(left).toBeLessThanOrEqual(20 * MINUTE);
    expect(await timeouts(id)).toEqual([]);
  });

  it('fall on a player who never stops giving orders', async () => {
    const { id } = await timedGame();
    await comeBackWith('1 second', id);
    async function keepOrdering() {
      while ((await server.host.command(id, setTax('low'))).body.code !== 'not-your-turn') {
        await server.host.command(id, setTax('high'));
      }
    }
    await Promise.all(Array.from({ length: 8 }, keepOrdering));
    expect(await timeouts(id)).toHaveLength(1);
  });

  it('fire once, across restarts, into a log that verifies, and mark the player absent', async () => {
    const { id, guest } = await timedGame();
    await comeBackWith('0.1 seconds', id);
    await eventually(async () => (await guest.game(id)).waitingOn.includes('gauls'));
    await server.restart();
    expect(await timeouts(id)).toEqual([{ version: 3, type: 'TimeRanOut', data: { sides: ['romans'] } }]);
    expect((await guest.game(id)).seats.map(({ absent }) => absent)).toEqual([true, false]);
    const log = [Buffer.from(await exported(guest, id))];
    expect(await verifyLog(log, { findGame })).toMatchObject({ ok: true, checked: 'dice' });

    await guest.command(id, { side: 'gauls' }).expect(200);
    await server.host.command(id, setTax('low')).expect(200);
    expect((await guest.game(id)).seats[0].absent).toBe(false);
  });

  it('rest in a game that everybody has forgotten, until somebody opens it', async () => {
    const [forgotten, other] = [await timedGame(), await timedGame()];
    await comeBackWith(
      '0.2 seconds',
      other.id,
      `UPDATE games SET idle_deadlines = 30, deadline = now() - interval '4 days' WHERE id = '${forgotten.id}'`,
    );
    await eventually(async () => (await timeouts(other.id))[0]);
    expect(await timeouts(forgotten.id)).toEqual([]);
    await eventually(async () => (await server.host.game(forgotten.id)).waitingOn.includes('gauls'));
  });
});
