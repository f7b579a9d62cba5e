import { saveSoldier, soldierFile } from '../../support/arena';
import { expectProblem, type TestServer } from '../../support/test-server';

export function describeSoldiers(server: TestServer) {
  describe('a check', () => {
    const check = async (source: string) =>
      (await server.host.post('/api/arena/checks', { source }).expect(200)).body;

    it('gives a sound class its name and attributes', async () => {
      const attributes = { health: 10, armour: 25, strength: 25, skill: 40 };
      expect(await check(soldierFile('', { INITIAL_HEALTH: 10, SKILL: 40 }))).toEqual({
        ok: true,
        name: 'Roamer',
        attributes,
      });
    });

    it.each([
      [soldierFile('let let;'), { rule: 'syntax', line: 4 }],
      [soldierFile('', { SKILL: 26 }), { rule: 'attribute-sum' }],
      [soldierFile('', { SKILL: 0, ARMOR: 50 }), { rule: 'attribute-range' }],
      ['', { rule: 'missing-member' }],
    ])('names the line or the rule of fault %#', async (source, fault) => {
      expect(await check(source)).toMatchObject({ ok: false, faults: [fault] });
    });
  });

  describe('a saved soldier', () => {
    it('keeps each different version, under a number that is never used again', async () => {
      const player = await server.join();
      const path = `/api/arena/soldiers/${(await saveSoldier(player, 'one')).id}`;
      const save = async (source) =>
        (await player.post(`${path}/versions`, { source }).expect(201)).body.version;
      expect([await save('twö'), await save('twö')]).toEqual([2, 2]);
      expect(await player.read(`${path}/versions/2`)).toMatchObject({ source: 'twö', bytes: 4 });
      await player.delete(`${path}/versions/2`).expect(204);
      expectProblem(await player.delete(`${path}/versions/1`), 422, 'only-version');
      expect(await save('three')).toBe(3);
      expect(await player.read(path)).toMatchObject({
        source: 'three',
        versions: [{ version: 3 }, { version: 1 }],
      });
      for (const version of ['2', '9'.repeat(30)]) {
        expectProblem(await player.get(`${path}/versions/${version}`), 404, 'version-not-found');
      }
      expectProblem(await player.get(`${path}/versions/latest`), 400, 'malformed');
    });

    it('is renamed and deleted by its owner, and does not exist for anyone else', async () => {
      const [owner, stranger] = [await server.join(), await server.join()];
      const { id } = await saveSoldier(owner);
      const path = `/api/arena/soldiers/${id}`;
      const tries = [
        await stranger.get(path),
        await stranger.get(`${path}/versions/1`),
        await stranger.patch(path, { name: 'Mine' }),
        await stranger.post(`${path}/versions`, { source: '' }),
        await stranger.delete(`${path}/versions/1`),
        await stranger.delete(path),
        await stranger.post('/api/arena/battles', { red: { soldierId: id } }),
        await stranger.post('/api/arena/entries', { name: 'Mine', soldier: { soldierId: id } }),
        await owner.get('/api/arena/soldiers/nothing'),
      ];
      for (const refusal of tries) expectProblem(refusal, 404, 'soldier-not-found');
      const name = `Ἕκτωρ'); --`;
      await owner.patch(path, { name }).expect(200);
      expect((await owner.read('/api/arena/soldiers')).soldiers).toMatchObject([{ id, name, version: 1 }]);
      await owner.delete(path).expect(204);
      expect(await owner.read('/api/arena/soldiers')).toEqual({ soldiers: [] });
    });

    it('is refused past 4 MB or 50 soldiers, and nothing is dropped', async () => {
      const player = await server.join();
      const save = (source) => player.post('/api/arena/soldiers', { name: 'One more', source });
      for (let count = 0; count < 32; count++) await saveSoldier(player, 'x'.repeat(128 * 1024));
      expectProblem(await save('x'), 422, 'too-much-source', '4 MB');
      for (let count = 32; count < 50; count++) await saveSoldier(player, '');
      expectProblem(await save(''), 422, 'too-many-soldiers', '50');
      expect((await player.read('/api/arena/soldiers')).soldiers).toHaveLength(50);
    });
  });
}
