import type { GameSummary } from '@annales/client';
import type { GameCommand } from '@annales/engine';
import { useMutation } from '@tanstack/react-query';
import { useRef } from 'react';
import { channel } from '../session/channel';
import { refreshGame } from './game-query';

export interface Orders<Command extends GameCommand> {
  /** An order is on its way, or its result is not yet on screen. */
  readonly busy: boolean;
  /** `then` runs once the order has been carried out. */
  readonly give: (command: Command, then?: () => void) => void;
  /** One after another, as far as the first refusal. `atLast` runs however they fare. */
  readonly giveAll: (commands: readonly Command[], atLast?: () => void) => void;
  /** Why the last order was refused, if it was of one of these types. */
  readonly refusalOf: (...types: Command['type'][]) => string | undefined;
  readonly forgetRefusal: () => void;
}

export interface Undo {
  readonly type: 'Undo';
  readonly data: object;
}

/** Orders go one at a time, each naming the phase in which it was given, and never twice at once. */
export function useOrders<Command extends GameCommand>(game: GameSummary, side: string): Orders<Command> {
  const underWay = useRef(new Set<string>());
  const { mutateAsync, isPending, error, variables, reset } = useMutation({
    scope: { id: game.id },
    mutationFn: (order: Command & { side: string; phase: string }) => channel.command(game.id, order),
    onSettled: (reply) => refreshGame(game.id, reply?.version),
  });

  async function send(commands: readonly Command[], then?: () => void): Promise<void> {
    const key = JSON.stringify(commands);
    if (underWay.current.has(key)) return;
    underWay.current.add(key);
    try {
      for (const command of commands) await mutateAsync({ ...command, side, phase: game.phase });
      then?.();
    } catch {
      // The mutation keeps the refusal, for `refusalOf` to show.
    } finally {
      underWay.current.delete(key);
    }
  }

  return {
    busy: isPending,
    give: (command, then) => void send([command], then),
    giveAll: (commands, atLast) => void send(commands).then(atLast),
    refusalOf: (...types) => (variables && types.includes(variables.type) ? error?.message : undefined),
    forgetRefusal() {
      if (error) reset();
    },
  };
}
