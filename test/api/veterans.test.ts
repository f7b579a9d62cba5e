import { describeOnEitherDatabase } from '../../libs/event-store/src/testing/scratch';
import { expectProblem, useServer } from '../support/test-server';

const VETERANS = { resolver: 'veterans', goal: 'CONQUEST' };
const SEATS = [
  { side: 'romans', player: 'me' },
  { side: 'gauls', player: 'open' },
  { side: 'greeks', player: 'open' },
];
const research = (advance) => ({ type: 'ResearchAdvance', data: { advance } });
const BARRACKS = { type: 'BuildBarracks', data: { province: 'latium' } };

describeOnEitherDatabase('A Veterans campaign', (makeScratch) => {
  const server = useServer(makeScratch);

  it('refuses research out of order, a second barracks, and either under another resolver', async () => {
    const { host } = server;
    const { id } = await host.create(undefined, VETERANS);
    expectProblem(
      await host.command(id, research('mail')),
      422,
      'research-out-of-order',
      'Iron working and Drill',
    );
    await host.command(id, BARRACKS).expect(200);
    expectProblem(await host.command(id, BARRACKS), 422, 'has-barracks', 'Latium');

    const basic = await host.create();
    for (const order of [BARRACKS, research('drill')]) {
      expectProblem(await host.command(basic.id, order), 422, 'wrong-resolver', 'basic');
    }
    expectProblem(await host.get(`/api/games/${basic.id}/squads/u1/service`), 404, 'squad-not-found');
  });

  it('tells an advance to nobody but the rival who meets it, and keeps every squad a book', async () => {
    const [romans, gauls, greeks] = [server.host, await server.join(), await server.join()];
    const game = await romans.create(SEATS, VETERANS);
    const { id } = game;
    await gauls.sit(game, 'gauls');
    await greeks.sit(game, 'greeks');
    await romans.command(id, research('remounts')).expect(200);
    for (const [side, player] of Object.entries({ romans, gauls, greeks }))
      await player.command(id, { side }).expect(200);

    const read = (player, path) => player.read(`/api/games/${id}/${path}`);
    const etruriaFor = async (player) =>
      (await read(player, 'provinces')).find((province) => province.id === 'etruria');
    const horseFor = async (player) =>
      (await etruriaFor(player)).units.find(({ type }) => type === 'equites');
    const knows = async (player) => {
      const events = (await player.events(id)).filter(({ type }) => type !== 'CampaignStarted');
      return [(await player.game(id)).view.veterans, events].map((seen) =>
        JSON.stringify(seen).includes('remounts'),
      );
    };
    // 3.5 provinces a turn, and a quarter more, at 4 points each.
    expect([(await horseFor(romans)).movement, (await horseFor(gauls)).movement]).toEqual([17, 14]);
    expect(await knows(gauls)).toEqual([false, false]);

    const horse = (await horseFor(romans)).id;
    await romans.command(id, { type: 'Invade', data: { units: [horse], target: 'cisalpina' } }).expect(200);
    expect([await knows(gauls), await knows(greeks)]).toEqual([
      [true, true],
      [false, false],
    ]);
    expect((await read(gauls, 'battles/1')).events.map(({ type }) => type)).toContain('RoundFought');
    expect((await read(greeks, 'battles/1')).events.map(({ type }) => type)).toEqual([
      'BattleBegan',
      'BattleEnded',
    ]);
    expectProblem(await greeks.get(`/api/games/${id}/log`), 403, 'secrets-in-play');
    expect((await read(greeks, 'figures')).at(-1).turn).toBe(2);

    expect(await read(greeks, `squads/${horse}/service`)).toMatchObject([
      { turn: 1, occasion: 'enlisted', province: 'etruria', battle: null },
      { turn: 2, occasion: 'lost', province: 'cisalpina', battle: 1 },
    ]);
  });

  it('against computers is loaded from where it was saved, and undoes its own orders', async () => {
    const { host } = server;
    const { id } = await host.create([SEATS[0], { side: 'gauls', player: 'easy' }], VETERANS);
    await host.command(id, research('drill')).expect(200);
    await host.command(id, BARRACKS).expect(200);
    await host.command(id, { type: 'Undo' }).expect(200);
    const { body: save } = await host.post(`/api/games/${id}/saves`, { name: 'Drilling' }).expect(201);
    const { body: loaded } = await host.post(`/api/saves/${save.id}/load`).expect(201);
    expect((await host.game(loaded.id)).view.veterans).toMatchObject({
      barracks: [],
      research: { romans: { study: { advance: 'drill', readyOn: 2 } } },
    });
  });
});
