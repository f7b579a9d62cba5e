import { verifyLog } from '@annales/engine/verify';
import { findGame } from '@annales/games';
import { exported } from '../support/log-files';
import { expectProblem, useServer } from '../support/test-server';

const server = useServer();
const sampleFor = async (player) => (await player.post('/api/samples/rome').expect(200)).body.id;

it('plays one sample for everyone, however many ask at once, and keeps it', async () => {
  const ids = await Promise.all([server.host, await server.join('Hanno')].map(sampleFor));
  await server.restart();
  expect([...ids, await sampleFor(server.host)]).toEqual(Array(3).fill(ids[0]));
});

it('is a whole campaign between computers, with sound dice and their reasons', async () => {
  const id = await sampleFor(server.host);
  const { outcome, seats, version } = await server.host.game(id);
  expect(outcome.winners).toHaveLength(1);
  expect(seats.map(({ kind }) => kind)).toEqual(Array(16).fill('computer'));
  const log = Buffer.from(await exported(server.host, id));
  expect(await verifyLog([log], { findGame })).toMatchObject({ ok: true, version, checked: 'dice' });
  const [first] = await server.host.read(`/api/games/${id}/reasons`);
  expect(first).toMatchObject({ side: seats[0].side, reason: expect.stringMatching(/\w \w/) });
});

it('is nobody’s to change, and is in no list', async () => {
  const id = await sampleFor(server.host);
  expectProblem(await server.host.patch(`/api/games/${id}`, { name: 'Mine' }), 403, 'only-watching');
  expect(await server.host.read('/api/games')).toEqual({ games: [] });
  expect(await server.host.read('/api/lobby')).toEqual({ games: [] });
});

it('says when a game has none', async () => {
  expectProblem(await server.host.post('/api/samples/arena'), 404, 'no-sample');
  expectProblem(await server.host.post('/api/samples/chess'), 400, 'unknown-game');
});
