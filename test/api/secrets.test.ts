import { download, entriesIn, exported, imported } from '../support/log-files';
import { give, newRace, WITH_RACES } from '../support/races/hosting';
import { expectProblem, useServer } from '../support/test-server';

const server = useServer(undefined, WITH_RACES);

/** The hare steps to version 2, and the fox whispers at version 3. The hare's next step wins. */
async function whisperedRace(game = 'race') {
  const [hare, fox] = [server.host, await server.join()];
  const { id, invitation } = await newRace(hare, { hare: 'me', fox: 'open' }, { game, finish: 2 });
  await fox.post(`/api/games/${id}/seats`, { invitation }).expect(201);
  await give(hare, id, 'hare', 'Step');
  await give(fox, id, 'fox', 'Whisper');
  async function finish() {
    await give(fox, id, 'fox', 'Step');
    await give(hare, id, 'hare', 'Step');
  }
  return { id, path: `/api/games/${id}`, hare, fox, finish };
}

const versionsIn = ({ events }) => events.map(({ version }) => version);

it('shows each seat its own replay while the game runs', async () => {
  const { path, hare, fox } = await whisperedRace();
  expect((await hare.read(`${path}/moments/3`)).view.viewer).toEqual(['hare']);
  expect(versionsIn(await hare.read(`${path}/events`))).toEqual([1, 2]);
  expect(versionsIn(await fox.read(`${path}/events?as=fox`))).toEqual([1, 2, 3]);
  expectProblem(await hare.get(`${path}/moments/3?as=fox`), 403, 'not-your-seat');
  expectProblem(await hare.get(`${path}/events?as=fox`), 403, 'not-your-seat');
});

it("shows every seat's, or any one, once it is over", async () => {
  const { path, hare, finish } = await whisperedRace();
  await finish();
  expect((await hare.read(`${path}/moments/3`)).view.viewer).toEqual(['hare', 'fox']);
  expect((await hare.read(`${path}/moments/3?as=fox`)).view.viewer).toEqual(['fox']);
  expect(versionsIn(await hare.read(`${path}/events`))).toEqual([1, 2, 3, 4, 5]);
  expect(versionsIn(await hare.read(`${path}/events?as=hare`))).toEqual([1, 2, 4, 5]);
});

it('keeps secrets again in the load of a finished game', async () => {
  const { id, hare, finish } = await whisperedRace();
  await finish();
  const [victory] = (await hare.read(`/api/saves?gameId=${id}`)).saves;
  const { body } = await hare.post(`/api/saves/${victory.id}/load`).expect(201);
  const path = `/api/games/${body.id}`;
  expect(await hare.read(`${path}/moments/5`)).toMatchObject({
    outcome: { winners: ['hare'] },
    view: { viewer: ['hare'] },
  });
  expectProblem(await hare.get(`${path}/moments/5?as=fox`), 403, 'not-your-seat');
  expectProblem(await hare.get(`${path}/reasons`), 403, 'game-not-over');
});

it('stops exports, branches, loads and charts at the last version with nothing hidden', async () => {
  const { id, path, hare } = await whisperedRace();
  expect(entriesIn(await exported(hare, id))).toHaveLength(2);
  expect((await hare.read(`${path}/moments/3`)).branchesAt).toBe(2);
  expect((await hare.post(`${path}/branches`, { version: 3 })).body.version).toBe(2);
  expect((await hare.read(`${path}/figures`)).map(({ version }) => version)).toEqual([1, 2]);

  const { body: save } = await hare.post(`${path}/saves`, { name: 'Overheard' });
  const { body: load } = await hare.post(`/api/saves/${save.id}/load`).expect(201);
  expect((await hare.events(load.id)).at(-1)).toEqual({ version: 3, type: 'Resumed', data: {} });
});

it('refuses them under fog, until the game is over', async () => {
  const { id, path, hare, finish } = await whisperedRace('foggy-race');
  const { body: save } = await hare.post(`${path}/saves`, { name: 'Mist' });
  expect((await download(hare, id)).status).toBe(403);
  expectProblem(await hare.post(`${path}/branches`, { version: 2 }), 403, 'secrets-in-play');
  expectProblem(await hare.post(`/api/saves/${save.id}/load`), 403, 'secrets-in-play');
  expect((await hare.read(`${path}/moments/2`)).branchesAt).toBeNull();
  expect(await hare.read(`${path}/figures`)).toEqual([]);

  await finish();
  expect(entriesIn(await exported(hare, id))).toHaveLength(5);
  await hare.post(`/api/saves/${save.id}/load`).expect(201);
});

it('gives the whole log to whoever holds every human seat, and shows it to its importer', async () => {
  const { host } = server;
  const { id } = await newRace(host, { hare: 'me', fox: 'roller' }, { game: 'foggy-race' });
  await give(host, id, 'hare', 'Whisper');
  expect((await host.post(`/api/games/${id}/branches`, { version: 2 })).body.version).toBe(2);
  expectProblem(await host.get(`/api/games/${id}/moments/2?as=fox`), 403, 'not-your-seat');

  const importer = await server.join();
  const copy = await imported(importer, await exported(host, id));
  expect((await importer.events(copy)).at(-1).type).toBe('Whispered');
});

it('lets any game take an order back', async () => {
  const { id, hare, fox } = await whisperedRace();
  expect([(await hare.game(id)).canUndo, (await fox.game(id)).canUndo]).toEqual([[], ['fox']]);
  await give(fox, id, 'fox', 'Undo');
  expect((await fox.game(id)).view.whispering).toBe(false);
});
