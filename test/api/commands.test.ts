import { openDatabase } from '@annales/event-store';
import { describeOnBothDatabases } from '../../libs/event-store/src/testing/scratch';
import { eventually } from '../support/eventually';
import { commandBody, HOT_SEAT, setTax } from '../support/player';
import { expectProblem, useServer } from '../support/test-server';

describeOnBothDatabases('commands', (makeScratch) => {
  const server = useServer(makeScratch);
  let id;
  const versionNow = async () => (await server.host.game(id)).version;
  beforeEach(async () => ({ id } = await server.host.create()));

  it('append their events, and reply with the last version', async () => {
    await server.host
      .command(id, { ...setTax('high'), phase: 'turn-1-romans', expectedVersion: 2 })
      .expect(200, { version: 3 });
    await server.host.command(id).expect(200, { version: 5 });
    expect(await server.host.game(id)).toMatchObject({
      waitingOn: ['gauls'],
      view: { provinces: { latium: { tax: 'high' } } },
    });
  });

  it.each([
    [{ commandId: 'one' }, 400, 'malformed', 'commandId must be a UUID'],
    [{ side: undefined }, 400, 'malformed', 'side is missing'],
    [{ data: [] }, 400, 'malformed', 'data must be an object'],
    [{ data: { please: true } }, 400, 'malformed', 'data.please'],
    [{ expectedVersion: '2' }, 400, 'malformed', 'expectedVersion'],
    [{ phase: null }, 400, 'malformed', 'phase'],
    [{ type: 'Win' }, 400, 'unknown-command', 'SetTax'],
    [{ type: 'constructor' }, 400, 'unknown-command', ''],
    [setTax('free'), 400, 'malformed', 'low, normal, high, very-high'],
    [{ type: 'MoveUnits', data: { units: 'u1', to: 'etruria' } }, 400, 'malformed', 'data.units'],
    [
      { type: 'Invade', data: { units: ['u1'], target: 'cisalpina', from: null } },
      400,
      'malformed',
      'data.from',
    ],
    [{ type: 'SkipYears', data: { years: 1.5 } }, 400, 'malformed', 'data.years'],
    [{ side: 'britons' }, 403, 'not-your-seat', 'britons'],
    [{ expectedVersion: 1 }, 409, 'stale-version', 'version 2'],
    [{ phase: 'turn-1-gauls' }, 409, 'stale-phase', 'turn-1-romans'],
    [{ side: 'gauls' }, 422, 'not-your-turn', 'It is not your turn'],
    [{ type: 'SetTax', data: { province: '__proto__', level: 'low' } }, 422, 'unknown-province', ''],
    [{ type: 'DisbandUnits', data: { units: ['\0'] } }, 422, 'not-your-unit', ''],
  ])('refuse %j, and append nothing', async (command, status, code, detail) => {
    expectProblem(await server.host.command(id, command), status, code, detail);
    expect(await versionNow()).toBe(2);
  });

  it('act once however often they are sent, together or when stale', async () => {
    const command = commandBody({ phase: 'turn-1-romans', expectedVersion: 2 });
    const send = (body = command) => server.host.command(id, body).expect(200, { version: 4 });
    await Promise.all([send(), send(), send(), send()]);
    await send(Object.fromEntries(Object.entries(command).reverse()));
    expect(await versionNow()).toBe(4);
  });

  it('cannot take the id of an accepted command, but can take that of a refused one', async () => {
    const { commandId } = commandBody();
    await server.host.command(id, { commandId, side: 'gauls' }).expect(422);
    await server.host.command(id, { commandId, ...setTax('low') }).expect(200);
    expectProblem(await server.host.command(id, { commandId, ...setTax('high') }), 409, 'command-id-reused');
  });

  it('are decided one after another when they arrive together', async () => {
    const replies = await Promise.all([1, 2, 3, 4].map(() => server.host.command(id)));
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 422, 422, 422]);
  });

  it('reach the log with just the fields that were sent', async () => {
    const { view } = await server.host.game(id);
    const command = {
      type: 'Invade',
      data: { units: [view.provinces.etruria.units[0].id], target: 'cisalpina' },
    };
    await server.host.command(id, command).expect(200);
    let cause;
    await server.restart({
      async meanwhile(location) {
        const database = await openDatabase(location);
        [{ cause }] = await database.dataSource.query(
          'SELECT cause FROM events WHERE stream_id = $1 AND version = 3',
          [id],
        );
        await database.close();
      },
    });
    expect(cause.actor).toBe('romans');
    expect(cause.command).toEqual(command);
  });

  describe('from computers', () => {
    const COMPUTERS = ['britons', 'parthians', 'armenians'].map((side) => ({ side, player: 'random' }));
    const humansTurn = (gameId, turn) =>
      eventually(async () => (await server.host.game(gameId)).phase === `turn-${turn}-romans`);

    it('play their turns, even the first of a game, and nobody can play for them', async () => {
      const game = await server.host.create([...COMPUTERS, HOT_SEAT[0]]);
      expectProblem(await server.host.command(game.id, { side: 'britons' }), 403, 'not-your-seat');
      await humansTurn(game.id, 1);
      const ended = (await server.host.events(game.id)).filter(({ type }) => type === 'TurnEnded');
      expect(ended.map(({ data }) => data.faction)).toEqual(['britons', 'parthians', 'armenians']);
    });

    it('go on after a restart', async () => {
      const game = await server.host.create([HOT_SEAT[0], ...Array(15).fill({ player: 'random' })]);
      await server.host.command(game.id).expect(200);
      let waiting;
      await server.restart({
        async meanwhile(location) {
          const database = await openDatabase(location);
          [waiting] = await database.dataSource.query('SELECT turn FROM games WHERE id = $1', [game.id]);
          await database.close();
        },
      });
      expect(waiting).toEqual({ turn: 1 });
      await humansTurn(game.id, 2);
    });
  });
});
