import type { ComputerPlayer } from '@annales/engine';
import type { WarView } from '../fog/view';
import type { TerritoriumCommand } from '../war/messages';
import { attack, fightOrRetreat } from './attacking';
import { type Order, Outlook } from './outlook';
import { randomCommand } from './random';
import { marchReserves } from './reserves';
import { settle } from './settling';
import { standingOptions } from './standing-options';
import { type Style, STYLES } from './styles';

export type Player = ComputerPlayer<WarView, TerritoriumCommand>;

const END_TURN: Order = { command: { type: 'EndTurn', data: {} }, reason: 'End the turn: all is done.' };

/** Each plan spends some territory's option, fights a round or ends the turn, so every turn ends. */
function playerOf(style: Style): Player {
  const conquests = style.settlesFirst ? [settle, attack] : [attack, settle];
  return {
    plan(view) {
      if (view.battle) return [fightOrRetreat(view, view.battle, style)];
      const outlook = new Outlook(view);
      for (const step of conquests) {
        const orders = step(outlook, style);
        if (orders.length > 0) return orders;
      }
      const marches = marchReserves(outlook, style.hunts);
      return marches.length > 0 ? marches : [...standingOptions(outlook, style), END_TURN];
    },
  };
}

const random: Player = {
  plan: (view, _side, dice) => [{ command: randomCommand(view, dice), reason: 'It plays at random.' }],
};

export const COMPUTER_PLAYERS: ReadonlyMap<string, Player> = new Map([
  ['random', random],
  ...Object.entries(STYLES).map(([name, style]) => [name, playerOf(style)] as const),
]);
