import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

const ANNALES = join(__dirname, '../../bin/annales.js');
const PROBE = join(__dirname, 'probe.cjs');
/** Every command is counted, and none is refused. */
const RATE_LIMIT = '1000000';

export interface Usage {
  readonly liveHeapBytes: number;
  readonly cpuMs: number;
}

/** A server in a process of its own, which prints its address once it is ready. */
export class ServerProcess {
  url = '';
  /** What it has written to standard error. */
  readonly log: string[] = [];

  private constructor(private readonly child: ChildProcess) {}

  /** The built `annales serve`. */
  static annales(databaseUrl: string, flags: readonly string[] = []): Promise<ServerProcess> {
    const serve = [ANNALES, 'serve', '--port', '0', '--rate-limit', RATE_LIMIT, ...flags];
    return ServerProcess.start(serve, databaseUrl);
  }

  static async start(args: readonly string[], databaseUrl: string): Promise<ServerProcess> {
    const env = { ...process.env, DATABASE_URL: databaseUrl };
    const probed = ['--expose-gc', '-r', PROBE, ...args];
    const child = spawn(process.execPath, probed, { env, stdio: ['ignore', 'pipe', 'pipe', 'ipc'] });
    const server = new ServerProcess(child);
    if (child.stderr) createInterface(child.stderr).on('line', (line) => server.log.push(line));
    for await (const line of child.stdout ? createInterface(child.stdout) : []) {
      server.url = /http:\S+/.exec(line)?.[0] ?? '';
      if (!server.url) continue;
      child.stdout?.resume();
      return server;
    }
    throw new Error(`A server did not start. ${server.log.join('\n')}`);
  }

  get isRunning(): boolean {
    return this.child.exitCode === null && this.child.signalCode === null;
  }

  /** The lines of its log that tell of a failure of its own. */
  get errors(): string[] {
    return this.log.filter((line) => line.startsWith('{"level":"error"'));
  }

  /** Stops it afterwards, whatever happens, and fails if it logged an error. */
  async use<Result>(work: (server: ServerProcess) => Promise<Result>): Promise<Result> {
    const result = await work(this).finally(() => this.stop());
    if (this.errors.length > 0) throw new Error(`A server failed. ${this.errors.join('\n')}`);
    return result;
  }

  async stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<void> {
    if (this.isRunning && this.child.kill(signal)) await once(this.child, 'exit');
  }

  /** Collects its garbage first. */
  async usage(): Promise<Usage> {
    this.child.send('usage');
    const [usage] = (await once(this.child, 'message')) as [Usage];
    return usage;
  }
}
