import type { CommandRequest } from '@annales/client';
import { diceFromSeed, findComputerPlayer, type Position } from '@annales/engine';
import type { Stream } from '@annales/event-store';
import { computerToPlay, type SeatedGame } from '../games/seated-game';
import { digestOf } from '../input/digest';

// A plan's dice and its commands' ids follow from the version, so a retry on any node is the same command.
// They also follow from the secret, so that no player can foresee the one or take the other.

type PlannedOrder = Omit<CommandRequest, 'commandId' | 'expectedVersion'>;

/** Empty unless it is a computer's turn. */
export function planAt(game: SeatedGame, { version, state }: Position): PlannedOrder[] {
  const seat = computerToPlay(game, state);
  if (!seat) return [];
  const { rules, secret } = game.stream;
  const player = findComputerPlayer(rules, seat.player);
  if (!player.ok) throw new RangeError(player.detail);

  const { side } = seat;
  const dice = diceFromSeed(digestOf(['computer dice', secret, version]));
  const moves = player.value.plan(rules.view(state, [side]), side, dice);
  return moves.map(({ command }) => ({ ...command, side, phase: rules.phase(state) }));
}

export function requestFor({ secret }: Stream, version: number, order: PlannedOrder): CommandRequest {
  const hex = digestOf(['computer command', secret, version]);
  const commandId = hex.replace(/^(.{8})(.{4})(.{4})(.{4})(.{12}).*/, '$1-$2-$3-$4-$5');
  return { ...order, commandId, expectedVersion: version };
}
