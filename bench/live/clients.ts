import type { CommandReply, EventsPush } from '@annales/client';
import { randomUUID } from 'node:crypto';
import { io, type Socket } from 'socket.io-client';

// Runs in a thread beside the server: one thread for the player, and another for the crowd.

export interface Arrival {
  readonly url: string;
  readonly gameId: string;
  readonly tokens: readonly string[];
}

export interface Timing {
  readonly version: number;
  readonly sentAt: number;
  readonly acknowledgedAt: number;
}

const sockets: Socket[] = [];
const deliveries = new Map<number, { count: number; lastAt: number }>();

/** The same clock in every thread. */
function now(): number {
  return Number(process.hrtime.bigint()) / 1e6;
}

export async function arrive({ url, gameId, tokens }: Arrival): Promise<void> {
  for (const token of tokens) {
    const socket = io(url, { auth: { token }, transports: ['websocket'], forceNew: true });
    socket.on('events', ({ through }: EventsPush) => {
      deliveries.set(through, { count: (deliveries.get(through)?.count ?? 0) + 1, lastAt: now() });
    });
    sockets.push(socket);
    await socket.emitWithAck('watch', { gameId });
  }
}

export async function order(command: object): Promise<Timing> {
  const sentAt = now();
  const reply = (await sockets[0]?.emitWithAck('command', {
    ...command,
    commandId: randomUUID(),
  })) as CommandReply;
  if (!reply.version) throw new Error(`The order was refused: ${JSON.stringify(reply)}`);
  return { version: reply.version, sentAt, acknowledgedAt: now() };
}

/** Resolves to the time at which the last socket heard of a version. */
export async function lastHeard(version: number): Promise<number> {
  for (;;) {
    const delivery = deliveries.get(version);
    if (delivery?.count === sockets.length) return delivery.lastAt;
    await new Promise((resolve) => setTimeout(resolve, 5));
  }
}
