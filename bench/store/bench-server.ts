import { startServer } from '@annales/server';
import { type ClientRequest, request } from 'node:http';

type Running = Awaited<ReturnType<typeof startServer>>;

/** The real server on the embedded database, reached over loopback HTTP as one guest. */
export class BenchServer {
  private running?: Running;
  token = '';

  constructor(private readonly folder: string) {}

  get url(): string {
    if (!this.running) throw new Error('The server is not running.');
    return this.running.url;
  }

  async start(): Promise<void> {
    const database = { folder: this.folder };
    this.running = await startServer({ host: '127.0.0.1', port: 0, rateLimit: 0, database });
    this.token ||= (await this.call<{ token: string }>('/api/guests', { name: 'Bench' })).token;
  }

  async stop(): Promise<void> {
    await this.running?.close();
    this.running = undefined;
  }

  async call<Reply>(path: string, body?: object): Promise<Reply> {
    const response = await fetch(this.url + path, {
      method: body ? 'POST' : 'GET',
      headers: { Authorization: `Bearer ${this.token}` },
      body: body && JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`${path} failed: ${await response.text()}`);
    return (await response.json()) as Reply;
  }

  /** For a body or a reply that is to be streamed. */
  request(method: string, path: string): ClientRequest {
    return request(this.url + path, { method, headers: { Authorization: `Bearer ${this.token}` } });
  }

  async millisecondsFor(path: string, body?: object): Promise<number> {
    const start = performance.now();
    await this.call(path, body);
    return performance.now() - start;
  }
}
