import { HostedGames } from '../../apps/server/src/games/hosted-games';
import { HOSTED_GAMES } from '../../apps/server/src/registry';
import { SMALL_FIELD } from '../support/arena';
import { useServer } from '../support/test-server';
import { describeBattles } from './arena/battles';
import { describeContest, smallArena } from './arena/contest';
import { describeSeries } from './arena/series';
import { describeSoldiers } from './arena/soldiers';

// The suites share a server, since starting its threads takes longer than most of their battles.
const games = HOSTED_GAMES.map((game) => (game.rules.id === 'arena' ? smallArena() : game));
const server = useServer(undefined, new HostedGames(games));

describeBattles(server);
describeSoldiers(server);
describeSeries(server);

it('acts once for an Idempotency-Key', async () => {
  const player = await server.join();
  const wishes = { battles: SMALL_FIELD, series: SMALL_FIELD, soldiers: { name: 'Once', source: '' } };
  for (const [route, wish] of Object.entries(wishes)) {
    const send = () => player.post(`/api/arena/${route}`, wish).set('Idempotency-Key', route).expect(201);
    const [first, second] = await Promise.all([send(), send()]);
    expect(second.body).toEqual(first.body);
    expect((await player.read(`/api/arena/${route}`))[route]).toHaveLength(1);
  }
});

describeContest(server);
