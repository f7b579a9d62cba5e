import { describeOnEitherDatabase } from '../../libs/event-store/src/testing/scratch';
import { entriesIn, exported } from '../support/log-files';
import { HOT_SEAT, setTax } from '../support/player';
import { expectProblem, useServer } from '../support/test-server';

const UNDO = { type: 'Undo', data: {} };

describeOnEitherDatabase('the chronicle', (makeScratch) => {
  const server = useServer(makeScratch);
  const read = (id, path) => server.host.read(`/api/games/${id}/${path}`);
  const branch = async (id, body, player = server.host) =>
    (await player.post(`/api/games/${id}/branches`, body).expect(201)).body;

  describe('replay', () => {
    it('shows at any version what was live then', async () => {
      const { id } = await server.host.create();
      const live = [];
      while ((live.at(-1)?.version ?? 0) < 130) {
        await server.host.playAtRandom(id, 1, `replay/${live.length}`);
        const game = await server.host.game(id);
        const [side] = game.canUndo;
        live.push(game);
        if (!side || live.length % 5 > 0) continue;
        await server.host.command(id, { ...UNDO, side }).expect(200);
        live.push(await server.host.game(id));
      }
      for (const { version, turn, phase, waitingOn, outcome, view } of live.toReversed()) {
        const moment = { version, turn, phase, waitingOn, outcome, view, branchesAt: version };
        expect(await read(id, `moments/${version}`)).toEqual(moment);
      }
    });

    it.each([
      ['0', 404, 'version-not-found'],
      ['3', 404, 'version-not-found'],
      ['9'.repeat(30), 404, 'version-not-found'],
      ['1.5', 400, 'malformed'],
      ['1?as=vikings', 400, 'unknown-side'],
    ])('has no moment %s', async (version, status, code) => {
      const { id } = await server.host.create();
      expectProblem(await server.host.get(`/api/games/${id}/moments/${version}`), status, code);
    });

    it('charts each turn as it opened, and the present', async () => {
      const { id } = await server.host.create([HOT_SEAT[0]]);
      const openings = [await server.host.game(id)];
      await server.host.command(id).expect(200);
      openings.push(await server.host.game(id));
      expect(await read(id, 'figures')).toHaveLength(2);
      await server.host.command(id, setTax('low')).expect(200);

      const rows = [...openings, await server.host.game(id)].map(({ turn, version, view }) => ({
        turn,
        version,
        sides: [{ side: 'romans', figures: expect.objectContaining({ gold: view.factions.romans.gold }) }],
      }));
      expect(await read(id, 'figures')).toEqual(rows);
    });

    it('is private', async () => {
      const { id } = await server.host.create();
      const stranger = await server.join();
      for (const path of ['moments/1', 'figures', 'reasons', 'tree', 'log']) {
        expectProblem(await stranger.get(`/api/games/${id}/${path}`), 403, 'not-your-game');
      }
      expectProblem(await stranger.post(`/api/games/${id}/branches`, { version: 2 }), 403, 'not-your-game');
    });
  });

  describe('undo', () => {
    it('takes orders back one by one, in the game and its projections, and keeps the history', async () => {
      const { id } = await server.host.create();
      const picture = async () => {
        const { view, canUndo } = await server.host.game(id);
        return [view, canUndo, await read(id, 'provinces'), await read(id, 'treasuries')];
      };
      const pictures = [];
      for (const level of ['low', 'high']) {
        pictures.push(await picture());
        await server.host.command(id, setTax(level)).expect(200);
      }
      expect((await picture())[1]).toEqual(['romans']);
      expectProblem(await server.host.command(id, { ...UNDO, side: 'gauls' }), 422, 'nothing-to-undo');

      for (const earlier of pictures.toReversed()) {
        await server.host.command(id, UNDO).expect(200);
        expect(await picture()).toEqual(earlier);
      }
      expectProblem(await server.host.command(id, UNDO), 422, 'nothing-to-undo');
      expect((await server.host.events(id)).slice(2)).toMatchObject([
        { type: 'TaxSet' },
        { type: 'TaxSet' },
        { type: 'Rewound', data: { to: 3 } },
        { type: 'Rewound', data: { to: 2 } },
      ]);
    });

    it('stops at the end of a turn', async () => {
      const { id } = await server.host.create([HOT_SEAT[0]]);
      await server.host.command(id).expect(200);
      expect((await server.host.game(id)).canUndo).toEqual([]);
      expectProblem(await server.host.command(id, UNDO), 422, 'nothing-to-undo');
    });
  });

  describe('branches', () => {
    it('start where a command ended, with new dice, and leave their origin alone', async () => {
      const { id } = await server.host.create();
      await server.host.command(id, setTax('low')).expect(200);
      const then = await server.host.game(id);
      await server.host.command(id).expect(200);
      const log = await exported(server.host, id);

      expect((await read(id, 'moments/4')).branchesAt).toBe(3);
      const twins = [await branch(id, { version: 4 }), await branch(id, { version: 3 })];
      const promises = new Set();
      for (const twin of twins) {
        const entries = entriesIn(await exported(server.host, twin.id));
        expect(twin.version).toBe(3);
        expect(entries.slice(0, -1)).toEqual(entriesIn(log).slice(0, 3));
        expect(await server.host.game(twin.id)).toMatchObject({ view: then.view, seats: then.seats });
        promises.add(entries[3].cause.promise);
      }
      expect(promises.size).toBe(2);
      expect(await exported(server.host, id)).toBe(log);
    });

    it.each([
      [{ version: 1 }, 422, 'too-early'],
      [{ version: 3 }, 404, 'version-not-found'],
      [{ version: 2, seats: [HOT_SEAT[0]] }, 400, 'wrong-seat-count'],
      [{ version: 2, seats: [HOT_SEAT[0], ...HOT_SEAT] }, 400, 'side-taken'],
      [{ version: 2, seats: [...HOT_SEAT, { side: 'britons', player: 'me' }] }, 400, 'unknown-side'],
      [{ version: 2, seats: [HOT_SEAT[0], { side: 'gauls', player: 'genius' }] }, 400, 'unknown-player'],
    ])('are not made from %j', async (body, status, code) => {
      const { id } = await server.host.create();
      expectProblem(await server.host.post(`/api/games/${id}/branches`, body), status, code);
      expect((await read(id, 'tree')).games).toHaveLength(1);
    });

    it('form a tree with loads and saves, of which each sees their own part', async () => {
      const { id } = await server.host.create();
      const seats = [{ side: 'gauls', player: 'open' }, HOT_SEAT[0]];
      const shared = await branch(id, { version: 2, seats });
      const guest = await server.join();
      expect((await server.host.game(shared.id)).phase).toBe('paused');
      await guest.post(`/api/games/${shared.id}/seats`, { invitation: shared.invitation }).expect(201);
      const { body: save } = await guest.post(`/api/games/${shared.id}/saves`, { name: 'Ours' });
      const { body: load } = await guest.post(`/api/saves/${save.id}/load`);
      await server.host.post(`/api/games/${id}/saves`, { name: 'Mine' });

      const loaded = { id: load.id, kind: 'load', origin: { id: shared.id, version: 3, turn: 1 } };
      expect(await read(load.id, 'tree')).toMatchObject({
        games: [
          { id, kind: 'start', origin: null },
          { id: shared.id, kind: 'branch', origin: { id, version: 2, turn: 1 } },
          loaded,
        ],
        saves: [{ name: 'Mine' }, { name: 'Ours' }],
      });
      expect(await guest.read(`/api/games/${shared.id}/tree`)).toMatchObject({
        games: [{ id: shared.id, origin: null }, loaded],
        saves: [{ name: 'Ours' }],
      });
    });
  });

  it('lets those in a game rename and remove its saves', async () => {
    const { id } = await server.host.create();
    const { body: save } = await server.host.post(`/api/games/${id}/saves`, { name: 'Draft' });
    const path = `/api/saves/${save.id}`;
    const stranger = await server.join();
    expectProblem(await stranger.patch(path, { name: 'Mine now' }), 403, 'not-your-game');
    expectProblem(await stranger.delete(path), 403, 'not-your-game');
    expectProblem(await server.host.patch(path, { name: ' ' }), 400, 'malformed', 'blank');

    const { body: renamed } = await server.host.patch(path, { name: 'Ides' }).expect(200);
    expect(renamed).toMatchObject({ ...save, name: 'Ides' });
    expect((await read(id, 'tree')).saves).toEqual([renamed]);
    await server.host.delete(path).expect(204);
    expect((await read(id, 'tree')).saves).toEqual([]);
    expectProblem(await server.host.delete(path), 404, 'save-not-found');
  });
});
