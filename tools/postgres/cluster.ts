import { type ChildProcess, execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chown, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { Client } from 'pg';
import { freePort } from '../free-port';
import { findPostgres, NO_POSTGRES, postgresUser } from './programs';

const POLL_MS = 50;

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

  /** Resolves once it takes connections. */
  async start(): Promise<void> {
    const flags = ['-D', this.folder, '-p', String(this.port), '-h', '127.0.0.1', '-k', ''];
    const options = { ...postgresUser(), cwd: this.folder, stdio: 'ignore' } as const;
    const server = (this.server = spawn(join(this.programs, 'postgres'), flags, options));
    const answers = (): Promise<boolean> =>
      this.administer('SELECT').then(
        () => true,
        () => false,
      );
    while (!(await answers())) {
      if (server.exitCode !== null)
        throw new Error(`PostgreSQL ended with ${server.exitCode} as it started.`);
      await sleep(POLL_MS);
    }
  }

  /** Resolves to the URL of a new, empty database. */
  async newDatabase(): Promise<string> {
    const name = `annales_${++this.databases}`;
    await this.administer(`CREATE DATABASE ${name}`);
    return this.urlOf(name);
  }

  async administer(sql: string): Promise<void> {
    const client = new Client(this.urlOf('postgres'));
    await client.connect();
    await client.query(sql).finally(() => client.end());
  }

  async discard(): Promise<void> {
    if (this.server?.kill('SIGQUIT')) await once(this.server, 'exit');
    await rm(this.folder, { recursive: true, force: true });
  }

  private urlOf(database: string): string {
    return `postgres://postgres@127.0.0.1:${this.port}/${database}`;
  }
}
