import type { Cluster } from '../../tools/postgres/cluster';
import type { Comparison } from '../benchmark';
import { barePace, BUSY_GAMES, medianPace, type Pace, playOut } from './flat-out';
import type { Script } from './recorder';
import { rivalPace } from './rival-rate';
import { campaigns, peacefulCampaigns } from './scripts';
import { layTables } from './tables';

const SCRIPTS = 20;
const ORDERS = 180;
const ROUNDS = 3;

export async function throughput(cluster: Cluster): Promise<Comparison[]> {
  const [wars, peaces] = [campaigns(SCRIPTS, ORDERS), peacefulCampaigns(SCRIPTS, ORDERS)];
  const [peace] = peaces as [Script];
  const play = async (url: string, scripts: Script[]): Promise<Pace> =>
    playOut(url, await layTables(url, BUSY_GAMES, scripts));
  const [bare, inPeace, atWar, rival] = (await inRounds(cluster, [
    (url) => barePace(url, peace),
    (url) => play(url, peaces),
    (url) => play(url, wars),
    (url) => rivalPace(url, peace.end.state),
  ])) as [Pace, Pace, Pace, Pace];

  const kilobytes = Math.round(JSON.stringify(peace.end.state).length / 1000);
  const unit = 'commands a second';
  return [
    {
      name: `${BUSY_GAMES} busy games, in the mix of self-play (${mixOf(wars)})`,
      unit,
      subject: { label: 'Annales', value: atWar.perSecond },
      baseline: { label: `boardgame.io, on a state of ${kilobytes} KB`, value: rival.perSecond },
      atLeast: 20,
    },
    {
      name: `${BUSY_GAMES} busy games, leaving invasions out (${mixOf(peaces)})`,
      unit,
      subject: { label: 'Annales', value: inPeace.perSecond },
      baseline: { label: 'bare socket.io and pg', value: bare.perSecond },
      atLeast: 0.5,
    },
    {
      name: "what one of those costs the server's process",
      unit: 'µs of CPU',
      subject: { label: 'Annales', value: inPeace.cpuEach },
      baseline: { label: 'bare socket.io and pg', value: bare.cpuEach },
    },
  ];
}

function mixOf(scripts: readonly Script[]): string {
  const types = scripts.flatMap(({ orders }) => orders.map(({ type }) => type));
  const percentOf = (type: string): number =>
    (100 * types.filter((each) => each === type).length) / types.length;
  return [...new Set(types)]
    .sort()
    .map((type) => `${type} ${Math.round(percentOf(type))}%`)
    .join(', ');
}

/** Takes the measures in turn, each on a new database, so that a slow minute of the machine falls on all alike. */
export async function inRounds(
  cluster: Cluster,
  measures: readonly ((databaseUrl: string) => Promise<Pace>)[],
): Promise<Pace[]> {
  const taken = measures.map((): Pace[] => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, measure] of measures.entries())
      taken[index]?.push(await cluster.withDatabase(measure));
  }
  return taken.map(medianPace);
}
