import { openDatabase } from '@annales/event-store';
import { incomeOf, soldiersIn } from '@annales/rome';
import { describeOnEitherDatabase } from '../../libs/event-store/src/testing/scratch';
import { HOT_SEAT, setTax } from '../support/player';
import { expectProblem, useServer } from '../support/test-server';

const LEDGERS = ['provinces', 'treasuries', 'treasuries/history', 'battles'];
const RIVALS = ['romans', 'gauls', 'greeks', 'macedonians'].map((side) => ({ side, player: 'me' }));

describeOnEitherDatabase("Rome's ledgers", (makeScratch) => {
  const server = useServer(makeScratch);
  const ledger = (id, name) => server.host.read(`/api/games/${id}/${name}`);
  const ledgers = (id) => Promise.all(LEDGERS.map((name) => ledger(id, name)));

  it('equal the state all through random campaigns, and equal a rebuild', async () => {
    const live = new Map();
    for (const [start, resolver] of [
      ['historical', 'basic'],
      ['dealt', 'quick'],
    ]) {
      const { id } = await server.host.create(RIVALS, { start, resolver, goal: 'CONQUEST' });
      for (let round = 0; round < 12; round++) {
        await server.host.playAtRandom(id, 1 + round, `${start}/${round}`);
        const { view } = await server.host.game(id);
        const [provinces, treasuries, , battles] = await ledgers(id);
        expect(provinces).toEqual(view.content.provinces.map((province) => view.provinces[province.id]));
        expect(treasuries).toEqual(
          view.seats.map((faction) => ({
            faction,
            gold: view.factions[faction].gold,
            income: incomeOf(view, faction),
          })),
        );
        expect(battles).toHaveLength(view.battlesFought);
      }
      live.set(id, await ledgers(id));
    }

    await server.restart({
      async meanwhile(location) {
        const { dataSource, close } = await openDatabase(location);
        await dataSource.query(`
          UPDATE rome_provinces SET owner = 'nobody'; UPDATE rome_treasuries SET gold = -1;
          UPDATE rome_treasury_history SET version = -version; UPDATE rome_battles SET battle = -battle;
          DELETE FROM projection_checkpoints`);
        await close();
      },
    });
    for (const [id, rows] of live) expect(await ledgers(id)).toEqual(rows);
  });

  it('record each treasury as its turn opened, before anything was spent', async () => {
    const { id } = await server.host.create([HOT_SEAT[0]]);
    const [{ gold, income }] = await ledger(id, 'treasuries');
    await server.host.command(id, { type: 'SkipYears', data: { years: 2 } }).expect(200);
    await server.host
      .command(id, { type: 'RecruitUnit', data: { province: 'latium', unit: 'hastati' } })
      .expect(200);
    await server.host.command(id, setTax('high')).expect(200);

    // Each year is TurnEnded, TurnStarted, TaxCollected; normal tax leaves wealth as it is.
    expect(await ledger(id, 'treasuries/history')).toEqual([
      { faction: 'romans', turn: 1, version: 2, gold, income },
      { faction: 'romans', turn: 2, version: 4, gold: gold + income, income },
      { faction: 'romans', turn: 3, version: 7, gold: gold + 2 * income, income },
    ]);
  });

  it('give a battle with its losses and all of its events', async () => {
    const { id } = await server.host.create();
    const { etruria, cisalpina } = (await server.host.game(id)).view.provinces;
    const data = { units: etruria.units.map((unit) => unit.id), target: 'cisalpina' };
    await server.host.command(id, { type: 'Invade', data }).expect(200);

    const all = await server.host.events(id);
    const ended = all.find(({ type }) => type === 'BattleEnded');
    const row = {
      ...{
        battle: 1,
        province: 'cisalpina',
        from: 'etruria',
        turn: 1,
        attacker: 'romans',
        defender: 'gauls',
      },
      result: ended.data.result,
      attackerLosses: soldiersIn(etruria.units) - soldiersIn(ended.data.attacker),
      defenderLosses: soldiersIn(cisalpina.units) - soldiersIn(ended.data.defender),
      firstVersion: 3,
      lastVersion: ended.version,
    };
    expect(await ledger(id, 'battles')).toEqual([row]);
    expect(await ledger(id, 'battles/1')).toEqual({ ...row, events: all.slice(2, ended.version) });
    for (const battle of ['2', 'x', '99999999999']) {
      expectProblem(await server.host.get(`/api/games/${id}/battles/${battle}`), 404, 'battle-not-found');
    }
  });

  it('give the content that the first event pinned', async () => {
    const { id } = await server.host.create();
    const [started] = await server.host.events(id);
    expect(await ledger(id, 'content')).toEqual(started.data.content);
  });
});
