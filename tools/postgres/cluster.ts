import { type ChildProcess, execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chown, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { freePort } from '../free-port';
import { ask } from './ask';
import { findPostgres, NO_POSTGRES, postgresUser } from './programs';

const POLL_MS = 50;
const MOST_STARTS = 50;

/** A throwaway PostgreSQL server on loopback, with the settings that it ships with. */
export class Cluster {
  private server?: ChildProcess;
  private databases = 0;

  private constructor(
    private readonly programs: string,
    private readonly folder: string,
    private readonly port: number,
  ) {}

  static async create(): Promise<Cluster> {
    const programs = findPostgres();
    if (!programs) throw new Error(NO_POSTGRES);
    const folder = await mkdtemp(join(tmpdir(), 'annales-cluster-'));
    const user = postgresUser();
    if (user) await chown(folder, user.uid, user.gid);
    const flags = [
      '-D',
      folder,
      '-U',
      'postgres',
      '--auth=trust',
      '--encoding=UTF8',
      '--no-locale',
      '--no-sync',
    ];
    await promisify(execFile)(join(programs, 'initdb'), flags, { ...user, cwd: folder });
    const cluster = new Cluster(programs, folder, await freePort());
    await cluster.start();
    return cluster;
  }

  /** Resolves once it takes connections. It may take several tries, while the last run's processes are still ending. */
  async start(): Promise<void> {
    const flags = ['-D', this.folder, '-p', String(this.port), '-h', '127.0.0.1', '-k', ''];
    const options = { ...postgresUser(), cwd: this.folder, stdio: 'ignore' } as const;
    for (let tries = 0; tries < MOST_STARTS; tries++) {
      const server = (this.server = spawn(join(this.programs, 'postgres'), flags, options));
      while (server.exitCode === null) {
        await sleep(POLL_MS);
        if (await this.answers()) return;
      }
    }
    throw new Error(`PostgreSQL ended with ${String(this.server?.exitCode)} as it started.`);
  }

  /** Kills it and its children outright, so that the next start must recover from the write-ahead log. */
  async crash(): Promise<void> {
    const { server } = this;
    // Held still, it can neither begin another child nor reap one.
    if (!server?.kill('SIGSTOP')) return;
    const { stdout } = await promisify(execFile)('ps', ['-A', '-o', 'ppid=', '-o', 'pid=']);
    for (const [parent, pid] of stdout.split('\n').map((line) => line.trim().split(/\s+/).map(Number))) {
      if (pid !== undefined && parent === server.pid) process.kill(pid, 'SIGKILL');
    }
    server.kill('SIGKILL');
    await once(server, 'exit');
  }

  /** Resolves to the URL of a new, empty database. */
  async newDatabase(): Promise<string> {
    const name = `annales_${++this.databases}`;
    await this.administer(`CREATE DATABASE ${name}`);
    return this.urlOf(name);
  }

  /** Drops it afterwards, so that no vacuum or checkpoint of it falls into whatever comes next. */
  async withDatabase<Result>(work: (url: string) => Promise<Result>): Promise<Result> {
    const url = await this.newDatabase();
    const result = await work(url);
    await this.administer(`DROP DATABASE ${new URL(url).pathname.slice(1)} WITH (FORCE)`);
    return result;
  }

  async administer<Row extends object>(sql: string): Promise<Row[]> {
    return ask(this.urlOf('postgres'), sql);
  }

  async discard(): Promise<void> {
    if (this.server?.kill('SIGQUIT')) await once(this.server, 'exit');
    await rm(this.folder, { recursive: true, force: true });
  }

  private answers(): Promise<boolean> {
    return this.administer('SELECT').then(
      () => true,
      () => false,
    );
  }

  private urlOf(database: string): string {
    return `postgres://postgres@127.0.0.1:${this.port}/${database}`;
  }
}
