import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

const ANNALES = join(__dirname, '../../bin/annales.js');
const PROBE = join(__dirname, 'probe.cjs');
/** Every command is counted, and none is refused. */
const RATE_LIMIT = '1000000';

/** A server in a process of its own, which prints its address once it is ready. */
export class ServerProcess {
  private constructor(
    private readonly child: ChildProcess,
    readonly url: string,
    readonly adminSecret: string,
  ) {}

  /** The built `annales serve`. */
  static annales(databaseUrl: string, flags: readonly string[] = []): Promise<ServerProcess> {
    const serve = [
      ANNALES,
      'serve',
      '--port',
      '0',
      '--rate-limit',
      RATE_LIMIT,
      '--new-admin-secret',
      ...flags,
    ];
    return ServerProcess.start(['--expose-gc', '-r', PROBE, ...serve], databaseUrl);
  }

  static async start(args: readonly string[], databaseUrl: string): Promise<ServerProcess> {
    const env = { ...process.env, DATABASE_URL: databaseUrl };
    const child = spawn(process.execPath, args, { env, stdio: ['ignore', 'pipe', 'pipe', 'ipc'] });
    const [url, secret] = await Promise.all([
      firstMatch(child.stdout, /http:\S+/),
      args.includes(ANNALES) ? firstMatch(child.stderr, /(?<=this once: )\w+/) : '',
    ]);
    child.stdout?.resume();
    child.stderr?.pipe(process.stderr);
    return new ServerProcess(child, url, secret);
  }

  /** Stops it afterwards, whatever happens. */
  async use<Result>(work: (server: ServerProcess) => Promise<Result>): Promise<Result> {
    try {
      return await work(this);
    } finally {
      if (this.child.kill()) await once(this.child, 'exit');
    }
  }

  async liveHeapBytes(): Promise<number> {
    this.child.send('heap');
    const [bytes] = (await once(this.child, 'message')) as [number];
    return bytes;
  }
}

async function firstMatch(output: NodeJS.ReadableStream | null, pattern: RegExp): Promise<string> {
  const passed: string[] = [];
  for await (const line of output ? createInterface(output) : []) {
    const [match] = pattern.exec(line) ?? [];
    if (match) return match;
    passed.push(line);
  }
  throw new Error(`A server did not start. ${passed.join('\n')}`);
}
