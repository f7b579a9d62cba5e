import type { CommandReply, CommandRequest } from '@annales/client';
import { Command } from '@nestjs/cqrs';
import type { SeatedGame } from '../games/seated-game';

export interface Envelope extends Omit<CommandRequest, 'data'> {
  readonly game: SeatedGame;
}

export const ENVELOPE = Symbol('envelope');

/** A command to a game. A subclass's fields are the command's data, and no client can name the envelope. */
export abstract class Order extends Command<CommandReply> {
  declare [ENVELOPE]: Envelope;
}

/** Plain JSON, as the rules take it and the log keeps it. */
export function dataOf(order: Order): object {
  return Object.fromEntries(Object.entries(order).filter(([, value]) => value !== undefined));
}
