import { enemyOf, type Team } from './army';
import { type Forfeit, RULE_TEXTS } from './violations';

export interface Ending {
  /** Null for a draw. */
  readonly winner: Team | null;
  /** A forfeit is always the loser's. */
  readonly reason: 'wiped-out' | 'stalemate' | 'round-limit' | 'called-off' | Forfeit;
}

const TITLES: Readonly<Record<Team, string>> = { red: 'Red', blue: 'Blue' };

export function tellEnding({ winner, reason }: Ending): string {
  if (reason === 'stalemate') return 'A draw: nobody has fallen for a long time.';
  if (reason === 'round-limit') return 'A draw: the battle reached its last round.';
  if (reason === 'called-off' || winner === null) return 'The battle was called off.';
  if (reason === 'wiped-out') return `${TITLES[winner]} wins: no ${enemyOf(winner)} soldier is left.`;
  return `${TITLES[winner]} wins, as ${enemyOf(winner)} forfeits. ${RULE_TEXTS[reason]}`;
}
