import { setTimeout as sleep } from 'node:timers/promises';
import { freePort } from '../../tools/free-port';
import { ask } from '../../tools/postgres/ask';
import { Cluster } from '../../tools/postgres/cluster';
import { Wiretap } from '../../tools/wiretap';
import { ServerProcess } from '../server/server-process';

const NODES = [0, 1];

/** Players → `door` → two nodes → `line` → PostgreSQL, all of it ours to break. */
export class Site {
  /** Every process that has been a node, the two of the moment first. */
  readonly nodes: ServerProcess[] = [];

  private constructor(
    readonly cluster: Cluster,
    readonly databaseUrl: string,
    readonly line: Wiretap,
    readonly door: Wiretap,
    private readonly ports: readonly string[],
  ) {}

  /** Takes it all down afterwards, whatever happens. */
  static async use<Result>(work: (site: Site) => Promise<Result>): Promise<Result> {
    const cluster = await Cluster.create();
    const databaseUrl = await cluster.newDatabase();
    const ports = (await Promise.all(NODES.map(freePort))).map(String);
    const door = await Wiretap.before(...ports.map((port) => `http://127.0.0.1:${port}`));
    const site = new Site(cluster, databaseUrl, await Wiretap.before(databaseUrl), door, ports);
    try {
      await Promise.all(NODES.map((place) => site.startNode(place)));
      return await work(site);
    } finally {
      await Promise.all(site.nodes.map((node) => node.stop('SIGKILL')));
      for (const wiretap of [site.door, site.line]) wiretap.cut();
      await cluster.discard();
    }
  }

  get running(): ServerProcess[] {
    return this.nodes.slice(0, NODES.length);
  }

  sql<Row extends object>(text: string, parameters?: unknown[]): Promise<Row[]> {
    return ask(this.databaseUrl, text, parameters);
  }

  async restartNode(place: number, signal: NodeJS.Signals, downMs: number): Promise<void> {
    const node = this.running[place];
    if (!node?.isRunning) throw new Error(`A node ended by itself. ${node?.log.join('\n') ?? ''}`);
    await node.stop(signal);
    this.nodes.push(node);
    await sleep(downMs);
    await this.startNode(place);
  }

  private async startNode(place: number): Promise<void> {
    this.nodes[place] = await ServerProcess.annales(this.line.url, ['--port', this.ports[place] ?? '']);
  }
}
