import type { CommandReply, CommandRequest } from '@annales/client';
import { type AnyGame, type Checked, playCommand, type Position, refuse, type Step } from '@annales/engine';
import type { Receipt, Stream } from '@annales/event-store';
import { HttpStatus } from '@nestjs/common';
import { digestOf } from '../input/digest';
import { ProblemError } from '../problems/problem';

export function decide({ rules, secret }: Stream, before: Position, request: CommandRequest): Checked<Step> {
  const { side: actor, type, data } = request;
  return playCommand(rules, before, { actor, command: { type, data } }, secret);
}

/** Nothing, unless the request names a moment that has passed. */
export function staleness(
  rules: AnyGame,
  { version, state }: Position,
  request: CommandRequest,
): Checked<never> | undefined {
  if (request.phase !== undefined && request.phase !== rules.phase(state)) {
    const detail = `The game has moved on: it is in phase "${rules.phase(state)}", not "${request.phase}". Look again.`;
    return refuse('stale-phase', detail);
  }
  if (request.expectedVersion !== undefined && request.expectedVersion !== version) {
    const detail = `The game has moved on: it is at version ${version}, not ${request.expectedVersion}. Look again.`;
    return refuse('stale-version', detail);
  }
  return undefined;
}

export function receiptFor(request: CommandRequest, step: Step): Receipt & { reply: CommandReply } {
  return { id: request.commandId, digest: digestOfBody(request), reply: { version: step.position.version } };
}

/** The answer to a command whose id has been accepted before. */
export function firstReply(receipt: Receipt, request: CommandRequest): CommandReply {
  if (receipt.digest === digestOfBody(request)) return receipt.reply as CommandReply;
  const detail = 'This commandId was used for a different command. Give each command a new one.';
  throw new ProblemError(HttpStatus.CONFLICT, 'command-id-reused', detail);
}

function digestOfBody(request: CommandRequest): string {
  return digestOf({ ...request, commandId: undefined });
}
