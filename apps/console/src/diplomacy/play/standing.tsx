import { isEliminated } from '@annales/diplomacy';
import { listed } from '@annales/engine';
import tick from '~icons/game-icons/check-mark';
import crown from '~icons/game-icons/crown';
import flame from '~icons/game-icons/flame';
import { Icon } from '../../frame/icon';
import type { Standing } from '../desk/tallies';
import { nameIn, namesIn } from '../map';
import type { Table } from './table';

export function standingOf({ game, view }: Table, power: string): Standing {
  if (isEliminated(view, power)) return { words: 'eliminated' };
  if (view.outcome?.winners.includes(power))
    return { words: view.outcome.winners.length > 1 ? 'drew' : 'won', sign: <Icon svg={crown} /> };
  if (view.disorder.includes(power) || !view.seats.includes(power))
    return { words: 'civil disorder', sign: <Icon svg={flame} /> };
  if (view.outcome) return { words: 'survived' };
  if (!game.waitingOn.includes(power)) return { words: 'ready', sign: <Icon svg={tick} /> };
  const seat = game.seats.find(({ side }) => side === power);
  const isAway = seat?.kind === 'human' && !seat.mine && !game.presence.sides.includes(power);
  return { words: isAway ? 'away' : 'deciding' };
}

export function awaitedInWords({ game, view }: Table): string {
  return `Waiting for ${listed(game.waitingOn.map(namesIn(view.board)))}.`;
}

export function whyIdle(table: Table): string {
  const { view, power } = table;
  if (view.outcome) return 'The game is over.';
  if (power === undefined) return 'You are watching. Orders are secret until they are carried out.';
  if (isEliminated(view, power)) return `${nameIn(view.board, power)} is out of the game.`;
  if (view.disorder.includes(power)) return 'Rejoin the game to give orders.';
  return `You have nothing to decide in this phase. ${awaitedInWords(table)}`;
}
