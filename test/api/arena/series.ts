import { ended, saveSoldier, SMALL_FIELD, soldierFile } from '../../support/arena';
import { eventually } from '../../support/eventually';
import type { Player } from '../../support/player';
import { expectProblem, type TestServer } from '../../support/test-server';

export function describeSeries(server: TestServer) {
  describe('a series', () => {
    const start = async (player: Player, wish: object) =>
      `/api/arena/series/${(await player.post('/api/arena/series', { ...SMALL_FIELD, ...wish }).expect(201)).body.id}`;

    it('tallies 100 battles, stores no game, and opens any of them as it was fought', async () => {
      const player = await server.join();
      const path = await start(player, { red: 'smart', blue: 'easy' });
      const { results, redWins, blueWins, draws, winRates, fought } = await ended(player, path);
      expect([fought, redWins + blueWins + draws]).toEqual([100, 100]);
      expect(new Set(results.map(({ seed }) => seed)).size).toBe(100);
      expect(redWins).toBe(results.filter(({ winner }) => winner === 'red').length);
      expect(winRates.red.rate).toBe(redWins / 100);
      expect(winRates.red.margin).toBeLessThan(0.1);
      expect(await player.read('/api/arena/battles')).toEqual({ battles: [] });

      const { body: opened } = await player.post(`${path}/battles/37`).expect(201);
      expect((await player.read(`/api/arena/battles/${opened.id}`)).result).toEqual(results[36]);
      await player.post(`${path}/battles/37`).expect(201, opened);
      expectProblem(await player.post(`${path}/battles/101`), 404, 'battle-not-found');
      expectProblem(await server.host.get(path), 404, 'series-not-found');
      expectProblem(await server.host.post(`${path}/battles/37`), 404, 'series-not-found');
    });

    it('outlives its soldier, and tells each error once', async () => {
      const { id: soldierId } = await saveSoldier(server.host, soldierFile('throw new Error("Mutiny");'));
      const path = await start(server.host, { red: { soldierId }, battles: 2 });
      await server.host.delete(`/api/arena/soldiers/${soldierId}`).expect(204);
      const errors = [{ team: 'red', line: 4, text: expect.stringContaining('Mutiny') }];
      expect(await ended(server.host, path)).toMatchObject({ status: 'done', fought: 2, errors });
      await server.host.post(`${path}/battles/2`).expect(201);
    });

    it("takes turns with other people's, one to a user, and can be stopped", async () => {
      const [patient, hasty] = [await server.join(), await server.join()];
      const long = await start(patient, {
        red: { source: soldierFile() },
        rows: 14,
        cols: 28,
        soldiers: 20,
        battles: 200,
      });
      expectProblem(await patient.post('/api/arena/series', SMALL_FIELD), 429, 'too-many-at-once');
      expect(await ended(hasty, await start(hasty, { battles: 1 }))).toMatchObject({ fought: 1 });
      await eventually(async () => (await patient.read(long)).fought > 0);
      const { body: stopped } = await patient.post(`${long}/stop`).expect(200);
      expect(stopped.status).toBe('done');
      expect(stopped.fought).toBeLessThan(200);
      expect(await ended(patient, await start(patient, { battles: 1 }))).toMatchObject({ fought: 1 });
      expect(await patient.read(long)).toEqual(stopped);
    });
  });
}
