import type { CommandReply, EventsPush, Problem } from '@annales/client';
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { io, type Socket } from 'socket.io-client';
import { backOff } from '../../libs/client/src/connection';
import type { ScriptedOrder } from './recorder';
import type { Person, Table } from './tables';

const OPENED_TOGETHER = 20;
const POLL_MS = 10;
const BUSY = 503;

export function connect(url: string, token?: string): Socket {
  return io(url, { auth: { token }, transports: ['websocket'], forceNew: true, reconnection: false });
}

/** The people at one table, each with a socket that watches its game. */
export class Sitting {
  private readonly sockets: Map<Person, Socket>;
  private given = 0;
  private acknowledged = 0;
  private heard = 0;

  private constructor(
    private readonly url: string,
    readonly table: Table,
  ) {
    this.sockets = new Map(table.people.map((person) => [person, connect(url, person.token)]));
  }

  /** Each opens its game as the console would. */
  static async openAll(url: string, tables: readonly Table[]): Promise<Sitting[]> {
    const sittings: Sitting[] = [];
    for (let first = 0; first < tables.length; first += OPENED_TOGETHER) {
      const some = tables.slice(first, first + OPENED_TOGETHER).map((table) => new Sitting(url, table));
      await Promise.all(some.map((sitting) => sitting.open()));
      sittings.push(...some);
    }
    return sittings;
  }

  /** Resolves once every acknowledged command has also come as a push. */
  static async closeAll(sittings: readonly Sitting[]): Promise<void> {
    while (sittings.some(({ heard, acknowledged }) => heard < acknowledged)) await sleep(POLL_MS);
    for (const { sockets } of sittings) for (const socket of sockets.values()) socket.close();
  }

  /** Gives the script's next order, and throws if it is refused. */
  async give(): Promise<void> {
    const order = this.table.script.orders[this.given++];
    if (!order) throw new RangeError('The script has run out.');
    const problem = this.note(await this.insist(order.side, 'command', this.messageOf(order)));
    if (problem) throw new Error(`${order.type} was refused: ${problem.detail}`);
  }

  /** Gives an order once. Resolves to the refusal, if there is one. */
  async offer(order: ScriptedOrder): Promise<Problem | undefined> {
    return this.note(await this.send(order.side, 'command', this.messageOf(order)));
  }

  /** Sends again while the server is busy, as the product's client would. */
  async insist<Reply extends object>(side: string, message: string, body: object): Promise<Reply | Problem> {
    for (let refusals = 0; ; refusals++) {
      const reply = await this.send<Reply>(side, message, body);
      if (!('code' in reply) || reply.code !== 'server-busy') return reply;
      await sleep(backOff(refusals));
    }
  }

  async read<Reply>(route: string): Promise<Reply> {
    const headers = { Authorization: `Bearer ${this.table.people[0]?.token ?? ''}` };
    const response = await fetch(`${this.url}/api/games/${this.table.gameId}${route}`, { headers });
    if (response.status === BUSY) return sleep(backOff(0)).then(() => this.read(route));
    if (!response.ok) throw new Error(`${route} failed: ${await response.text()}`);
    return (await response.json()) as Reply;
  }

  private send<Reply>(side: string, message: string, body: object): Promise<Reply | Problem> {
    const [, socket] = [...this.sockets].find(([{ sides }]) => sides.includes(side)) ?? [];
    if (!socket) throw new RangeError(`Nobody plays ${side}.`);
    return socket.emitWithAck(message, body) as Promise<Reply | Problem>;
  }

  private messageOf(order: ScriptedOrder): object {
    return { gameId: this.table.gameId, commandId: randomUUID(), ...order };
  }

  private note(reply: CommandReply | Problem): Problem | undefined {
    if ('code' in reply) return reply;
    this.acknowledged = reply.version;
    return undefined;
  }

  private async open(): Promise<void> {
    for (const socket of this.sockets.values()) {
      socket.on('events', ({ through }: EventsPush) => (this.heard = through));
      await socket.emitWithAck('watch', { gameId: this.table.gameId });
    }
    await this.read('/figures');
  }
}
