import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

const LOOPBACK = '127.0.0.1';

/** Stands in the line to one or more servers, which it gives connections in turn, so that a test can break it. */
export class Wiretap {
  port = 0;
  private readonly server = createServer({ noDelay: true }, (near) => this.pass(near));
  private readonly ends = new Set<Socket>();
  private passed = 0;
  private trap?: { readonly bait: RegExp; readonly spring: () => void };

  private constructor(private readonly targets: readonly string[]) {}

  /** @param targets are URLs, of which it reads the host and the port. */
  static async before(...targets: string[]): Promise<Wiretap> {
    const wiretap = new Wiretap(targets);
    await wiretap.mend();
    return wiretap;
  }

  /** The first target's, by way of this. */
  get url(): string {
    const url = new URL(this.targets[0] ?? '');
    url.host = `${LOOPBACK}:${this.port}`;
    return url.href.replace(/\/$/, '');
  }

  /** Ends every connection, and takes no more. */
  cut(): void {
    this.server.close();
    for (const end of this.ends) end.destroy();
  }

  async mend(): Promise<void> {
    await once(this.server.listen(this.port, LOOPBACK), 'listening');
    this.port = (this.server.address() as AddressInfo).port;
  }

  /** The connections that are open stay so, but nothing more passes on them. */
  freeze(): void {
    for (const end of this.ends) end.pause();
  }

  /** Resolves when a server has sent a reply that matches, and its connection has been ended in that reply's place. */
  swallow(bait: RegExp): Promise<void> {
    return new Promise((spring) => (this.trap = { bait, spring }));
  }

  private pass(near: Socket): void {
    const { hostname, port } = new URL(this.targets[this.passed++ % this.targets.length] ?? '');
    const far = connect({ host: hostname, port: Number(port || 5432), noDelay: true });
    for (const [end, other] of [
      [near, far],
      [far, near],
    ] as const) {
      this.ends.add(end);
      end.on('error', () => end.destroy());
      end.on('close', () => {
        this.ends.delete(end);
        other.destroySoon();
      });
    }
    near.on('data', (request) => far.write(request));
    far.on('data', (reply) => (this.springs(reply) ? far.destroy() : near.write(reply)));
  }

  private springs(reply: Buffer): boolean {
    if (!this.trap?.bait.test(reply.toString('latin1'))) return false;
    this.trap.spring();
    this.trap = undefined;
    return true;
  }
}
