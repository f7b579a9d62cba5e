import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { BRIEF_LIFE } from './brief-life';
import { eventually } from './eventually';

const ANNALES = join(__dirname, '../../bin/annales.js');

export interface Launch {
  /** The data folder, which a `databaseUrl` takes the place of. */
  data?: string;
  databaseUrl?: string;
  /** Any free port, if left out. */
  port?: number;
  flags?: string[];
  env?: Record<string, string>;
}

export interface Ending {
  code: number | null;
  stdout: string;
  stderr: string;
}

/** The built `annales serve`, in a process of its own, with no rate limit unless `flags` gives one. */
export class ServerProcess {
  url = '';
  ended: Promise<Ending>;
  private child: ChildProcess;
  private address: Promise<string>;
  private output: Omit<Ending, 'code'>;

  /** Returns at once. To wait until it serves, use `start`. */
  constructor(private launch: Launch) {
    this.spawn();
  }

  static async start(launch: Launch) {
    const server = new ServerProcess(launch);
    await server.ready();
    return server;
  }

  async ready() {
    const outcome = await Promise.race([this.address, this.ended]);
    if (typeof outcome !== 'string')
      throw new Error(`The server ended with ${outcome.code}: ${outcome.stderr}`);
    this.url = outcome;
    this.launch = { ...this.launch, port: Number(new URL(outcome).port) };
  }

  /** Only a start that makes one prints it. */
  adminSecret() {
    return eventually(() => /secret.*: (\w+)\n/.exec(this.output.stderr)?.[1]);
  }

  stop(signal: NodeJS.Signals = 'SIGTERM') {
    this.child.kill(signal);
    return this.ended;
  }

  kill() {
    return this.stop('SIGKILL');
  }

  /** Stops it if it is running, then starts it again on the same port and data. */
  async restart() {
    await this.stop();
    this.spawn();
    await this.ready();
  }

  private spawn() {
    const { data, databaseUrl = '', port = 0, flags = [], env } = this.launch;
    const folder = data === undefined ? [] : ['--data', data];
    const child = spawn(
      process.execPath,
      [BRIEF_LIFE, ANNALES, 'serve', '--port', String(port), '--rate-limit', '0', ...folder, ...flags],
      { env: { ...process.env, ...env, DATABASE_URL: databaseUrl } },
    );
    const output = { stdout: '', stderr: '' };
    child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
    this.address = new Promise((resolve) => {
      child.stdout.setEncoding('utf8').on('data', (text) => {
        output.stdout += text;
        const url = /(http:\S+)\n/.exec(output.stdout)?.[1];
        if (url) resolve(url);
      });
    });
    this.ended = once(child, 'close').then(([code]) => ({ code, ...output }));
    this.child = child;
    this.output = output;
  }
}
