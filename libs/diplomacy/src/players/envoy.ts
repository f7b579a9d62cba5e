import type { ComputerPlayer, Dice, Move } from '@annales/engine';
import type { Situation } from '../board/situation';
import type { PowerUp } from '../extras/power-ups/power-up';
import type { DiplomacyCommand } from '../game/messages';
import { awaitedPowers, isEliminated, leads, situationOf } from '../game/standing';
import type { DiplomacyView } from '../game/state';
import type { Order } from '../orders/order';
import { orderText } from '../orders/write';

export type Player = ComputerPlayer<DiplomacyView, DiplomacyCommand>;

export interface Scheme {
  /** Legal, at most one in a province, and in winter no more than the power may give. */
  readonly orders: readonly Order[];
  /** A sentence or two for people. */
  readonly reason: string;
}

/** Chooses one power's orders for one phase. */
export type General = (situation: Situation, power: string, dice: Dice, view: DiplomacyView) => Scheme;

export interface Spending {
  readonly powerUp: PowerUp;
  readonly reason: string;
}

/** Chooses which power-ups to play with some orders, at most one of a kind. The view already has the orders. */
export type Quartermaster = (view: DiplomacyView, power: string, dice: Dice) => Spending[];

/** A whole computer player around a general: it rejoins, answers offers of a draw, and presses Ready. */
export function envoyOf(general: General, quartermaster: Quartermaster): Player {
  return {
    isStirred: (view, power) => reactionOf(view, power) !== undefined,
    plan(view, power, dice) {
      const reaction = reactionOf(view, power);
      if (reaction) return [reaction];
      if (!awaitedPowers(view).includes(power)) return [];
      const situation = situationOf(view);
      const { orders, reason } = general(situation, power, dice, view);
      const inherited = (view.orders[power] ?? []).map(({ at }) => at);
      const moves: Move<DiplomacyCommand>[] = [];
      if (inherited.length > 0) {
        moves.push({
          command: { type: 'WithdrawOrders', data: { provinces: inherited } },
          reason: 'Start afresh.',
        });
      }
      if (orders.length > 0) {
        const texts = orders.map((order) => orderText(situation, order));
        moves.push({ command: { type: 'GiveOrders', data: { orders: texts } }, reason });
      }
      const ordered = { ...view, orders: { [power]: orders } };
      return [
        ...moves,
        ...powerUpMoves(view, power, quartermaster(ordered, power, dice)),
        { command: { type: 'SetReady', data: { ready: true } }, reason: 'There is no more to order.' },
      ];
    },
  };
}

function powerUpMoves(
  { powerUps }: DiplomacyView,
  power: string,
  spendings: readonly Spending[],
): Move<DiplomacyCommand>[] {
  const inherited = powerUps?.played[power] ?? [];
  return [
    ...inherited.map(({ kind }): Move<DiplomacyCommand> => {
      return { command: { type: 'WithdrawPowerUp', data: { kind } }, reason: 'Start afresh.' };
    }),
    ...spendings.map(({ powerUp, reason }): Move<DiplomacyCommand> => {
      return { command: { type: 'PlayPowerUp', data: powerUp }, reason };
    }),
  ];
}

/** It never offers a draw, and accepts one unless it leads. */
function reactionOf(view: DiplomacyView, power: string): Move<DiplomacyCommand> | undefined {
  if (view.outcome || isEliminated(view, power)) return undefined;
  if (view.disorder.includes(power))
    return { command: { type: 'Rejoin', data: {} }, reason: 'Take the power over.' };
  const hasVoted = view.drawVotes.includes(power);
  const accept = view.drawVotes.length > 0 && !leads(view, power);
  if (accept === hasVoted) return undefined;
  const reason = accept
    ? 'Another power leads, so a draw is welcome.'
    : 'No power has more centres, so play on.';
  return { command: { type: 'VoteDraw', data: { accept } }, reason };
}

/** Stands in for a player who has left. */
export const civilDisorder: Player = {
  isStirred: (view, power) => !view.outcome && !view.disorder.includes(power) && !isEliminated(view, power),
  plan: () => [{ command: { type: 'Leave', data: {} }, reason: 'Nobody plays this power.' }],
};
