import { describeOnBothDatabases } from '../../libs/event-store/src/testing/scratch';
import { HOT_SEAT, setTax } from '../support/player';
import { expectProblem, useServer } from '../support/test-server';

const WITH_AN_OPEN_SEAT = [HOT_SEAT[0], { side: 'gauls', player: 'open' }];

describeOnBothDatabases('games', (makeScratch) => {
  const server = useServer(makeScratch);
  const sit = (player, { id, invitation }, side?) =>
    player.post(`/api/games/${id}/seats`, { invitation, side });

  it('start at once when no seat is open, with a side dealt to whoever named none', async () => {
    const { id } = await server.host.create([HOT_SEAT[0], { player: 'random' }]);
    const game = await server.host.game(id);
    expect(game).toMatchObject({
      id,
      game: 'rome',
      version: 2,
      turn: 1,
      waitingOn: ['romans'],
      outcome: null,
    });
    expect(game.seats).toEqual([
      { side: 'romans', kind: 'human', name: 'Livia', mine: true, absent: false },
      { side: game.view.seats[1], kind: 'computer', name: 'random', mine: false, absent: false },
    ]);
  });

  it.each([
    [{ game: 'chess' }, 'unknown-game', 'rome'],
    [{ seats: [] }, 'wrong-seat-count', ''],
    [{ seats: 'me' }, 'malformed', 'seats must be a list'],
    [{ seats: [HOT_SEAT[0], { side: 'gauls' }] }, 'malformed', 'seats[1].player is missing'],
    [{ seats: [{ player: 'me', colour: 'red' }] }, 'malformed', 'seats[0].colour'],
    [{ seats: [{ side: 'vikings', player: 'me' }] }, 'unknown-side', 'vikings'],
    [{ seats: [HOT_SEAT[0], HOT_SEAT[0]] }, 'side-taken', 'romans'],
    [{ seats: [HOT_SEAT[0], { player: 'genius' }] }, 'unknown-player', 'random'],
    [{ options: { start: 'late' } }, 'bad-option', 'historical'],
    [{ options: [] }, 'malformed', 'options'],
  ])('are not made from %j', async (fault, code, detail) => {
    const player = await server.join();
    expectProblem(
      await player.post('/api/games', { game: 'rome', seats: HOT_SEAT, ...fault }),
      400,
      code,
      detail,
    );
    expect(await player.read('/api/games')).toEqual({ games: [] });
  });

  it('are private', async () => {
    const { id } = await server.host.create();
    const { body: save } = await server.host.post(`/api/games/${id}/saves`, { name: 'Mine' });
    const stranger = await server.join();
    const reads = [
      '',
      'events',
      'content',
      'provinces',
      'treasuries',
      'treasuries/history',
      'battles',
      'battles/1',
    ];
    const replies = await Promise.all([
      ...reads.map((route) => stranger.get(`/api/games/${id}/${route}`)),
      stranger.get(`/api/saves?gameId=${id}`),
      stranger.command(id),
      stranger.post(`/api/games/${id}/saves`, { name: 'Theirs' }),
      stranger.post(`/api/saves/${save.id}/load`),
    ]);
    for (const reply of replies) expectProblem(reply, 403, 'not-your-game');
    expect(await stranger.read('/api/saves')).toEqual({ saves: [] });
  });

  it('are listed as they stand, the most recently played first', async () => {
    const player = await server.join();
    const [first, second] = [await player.create(), await player.create()];
    await player.command(first.id).expect(200);
    const details = [await player.game(first.id), await player.game(second.id)];
    const detail = ['view', 'canUndo', 'presence', 'computerPlayers', 'invitationLink'];
    const without = Object.fromEntries(detail.map((field) => [field, undefined]));
    expect((await player.read('/api/games')).games).toEqual(
      details.map((game) => ({ ...game, ...without, unread: 0 })),
    );
  });

  describe('with an open seat', () => {
    it('wait until it is taken', async () => {
      const game = await server.host.create(WITH_AN_OPEN_SEAT);
      expect(await server.host.game(game.id)).toMatchObject({
        version: 0,
        phase: 'seating',
        view: null,
        seats: [{ kind: 'human' }, { kind: 'open', name: null }],
      });
      expectProblem(await server.host.command(game.id), 422, 'not-started');
      expectProblem(
        await server.host.post(`/api/games/${game.id}/saves`, { name: 'Early' }),
        422,
        'not-started',
      );
      expect(await server.host.read(`/api/games/${game.id}/provinces`)).toEqual([]);

      const brennus = await server.join('Brennus');
      await sit(brennus, game).expect(201, { side: 'gauls' });
      expect(await brennus.game(game.id)).toMatchObject({
        phase: 'turn-1-romans',
        seats: [{ mine: false }, { name: 'Brennus', mine: true }],
      });
      expectProblem(await brennus.command(game.id), 403, 'not-your-seat');
    });

    it('need the invitation, and a side that is open', async () => {
      const game = await server.host.create(WITH_AN_OPEN_SEAT);
      const guest = await server.join();
      expectProblem(await sit(guest, { ...game, invitation: 'guess' }), 403, 'wrong-invitation');
      expectProblem(await sit(guest, game, 'romans'), 422, 'seat-not-open', 'gauls');
    });

    it('give it to one of those who rush for it', async () => {
      const game = await server.host.create(WITH_AN_OPEN_SEAT);
      const guests = await Promise.all([1, 2, 3].map(() => server.join()));
      const replies = await Promise.all(guests.map((guest) => sit(guest, game)));
      expect(replies.map(({ body }) => body.side ?? body.code).sort()).toEqual([
        'game-full',
        'game-full',
        'gauls',
      ]);
    });

    it('give one seat to whoever follows the invitation twice', async () => {
      const game = await server.host.create([...WITH_AN_OPEN_SEAT, { player: 'open' }]);
      const guest = await server.join();
      await sit(guest, game).expect(201, { side: 'gauls' });
      await sit(guest, game).expect(201, { side: 'gauls' });
      expect((await guest.game(game.id)).phase).toBe('seating');
    });
  });

  describe('give their events', () => {
    let id;
    const page = async (query) => {
      const { events, through, more } = await server.host.read(`/api/games/${id}/events?${query}`);
      return [events.map(({ version }) => version), through, more];
    };

    // 1 CampaignStarted, 2 TurnStarted, 3 and 4 TaxSet, 5 TurnEnded, 6 TurnStarted
    beforeAll(async () => {
      ({ id } = await server.host.create());
      for (const command of [setTax('low'), setTax('high'), {}])
        await server.host.command(id, command).expect(200);
    });

    it('without hashes, keys or causes', async () => {
      const events = await server.host.events(id);
      expect(events.map(Object.keys)).toEqual(Array(6).fill(['version', 'type', 'data']));
    });

    it.each([
      ['after=4', [[5, 6], 6, false]],
      ['after=6', [[], 6, false]],
      ['after=9000000000', [[], 6, false]],
      ['after=1&limit=2', [[2, 3], 3, true]],
      ['except=TaxSet,TurnStarted', [[1, 5], 6, false]],
      ['except=TaxSet&limit=2', [[1, 2], 4, true]],
    ])('for %s', async (query, expected) => {
      expect(await page(query)).toEqual(expected);
    });

    it.each(['after=-1', 'after=1.5', 'after=x', 'after=1&after=2', 'limit=0', 'limit=5001', 'before=3'])(
      'but not for %s',
      async (query) =>
        expectProblem(await server.host.get(`/api/games/${id}/events?${query}`), 400, 'malformed'),
    );
  });
});
