import { diplomacy } from '@annales/diplomacy';
import { verified } from '@annales/engine/testing';
import { exported, imported } from '../support/log-files';
import { FLAWS, narrowSea, spoiltBy } from '../support/own-map';
import { useServer } from '../support/test-server';

const SIDES = ['england', 'normandy', 'denmark'];

describe('Diplomacy on other maps', () => {
  const server = useServer();

  const hotSeat = (map) => ({
    game: 'diplomacy',
    seats: SIDES.map((side) => ({ side, player: 'me' })),
    options: { map },
  });

  async function refusalOf(map) {
    const host = await server.join();
    const { body } = await host.post('/api/games', hotSeat(map)).expect(400);
    expect(body.code).toBe('bad-option');
    expect((await host.read('/api/games')).games).toEqual([]);
    return body.detail;
  }

  it.each(FLAWS)('refuses a map with $name', async (flaw) => {
    expect(await refusalOf(spoiltBy([flaw]))).toContain(flaw.fault);
  });

  it('lists every fault at once', async () => {
    const detail = await refusalOf(spoiltBy(FLAWS));
    expect(detail).toContain('It has 4 faults.');
    for (const { fault } of FLAWS) expect(detail).toContain(fault);
  });

  it('pins a host’s map, so that the log verifies and plays on without the file', async () => {
    const [host, stranger] = [await server.join(), await server.join()];
    const { id } = (await host.post('/api/games', hotSeat(narrowSea())).expect(201)).body;
    const orders = ['Wessex - Mercia'];
    await host.command(id, { side: 'england', type: 'GiveOrders', data: { orders } }).expect(200);
    for (const side of SIDES)
      await host.command(id, { side, type: 'SetReady', data: { ready: true } }).expect(200);

    const log = await exported(host, id);
    expect(await verified(diplomacy, log)).toMatchObject({ ok: true });
    const { view } = await stranger.game(await imported(stranger, log));
    expect(view.board.name).toBe('The Narrow Sea');
    expect(view.position.phase).toBe('F1066M');
    expect(view.position.units).toContainEqual({ power: 'england', kind: 'army', at: 'MER' });
  });

  it('tells of the map and the power-ups before anyone joins, and of neither in the standard game', async () => {
    const [host, guest] = [await server.join(), await server.join()];
    async function outlineOf(options) {
      const table = {
        game: 'diplomacy',
        seats: [{ player: 'me' }, { player: 'open' }],
        options,
        public: true,
      };
      const { id } = (await host.post('/api/games', table).expect(201)).body;
      return (await guest.post(`/api/games/${id}/preview`, {})).body.outline;
    }
    expect(await outlineOf({ map: narrowSea(), powerUps: true })).toMatchObject({
      board: { name: 'The Narrow Sea', centresToWin: 7, powers: SIDES.map((id) => ({ id })) },
      powerUps: true,
    });
    expect(await outlineOf({})).toBeUndefined();
  });
});
