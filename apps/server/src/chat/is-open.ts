import type { StateCache } from '@annales/event-store';
import { isOver } from '../games/access';
import type { StoredGame } from '../games/games';

/** The rules have a say only while the game is being played. */
export async function isChatOpen(game: StoredGame, states: StateCache): Promise<boolean> {
  if (!game.underWay || isOver(game) || game.damage) return true;
  const cached = states.guess(game.stream);
  const position = cached?.version === game.progress.version ? cached : await states.current(game.stream);
  return game.stream.rules.isChatOpen(position.state);
}
