import type { BoardVerdict, TournamentBoard, TournamentSummary } from '@annales/client';
import { leagueName } from '../league/wording';
import { spanOf } from '../online/durations';
import { isolated } from '../online/wording';

const LAST_ROUNDS = ['Final', 'Semi-finals', 'Quarter-finals'];

const VERDICTS: Readonly<Record<BoardVerdict, string>> = {
  bye: 'Bye',
  victory: 'Won outright',
  'best-placed': 'Best placed at the end',
  'last-standing': 'Last entrant standing',
  'turn-limit': 'Ahead at the turn limit',
  adjourned: 'Ahead when play stopped',
};

/** Only a knockout of pairs has halves and quarters. */
export function roundName(round: number, rounds: number, seats: number): string {
  const names = seats === 2 ? LAST_ROUNDS : LAST_ROUNDS.slice(0, 1);
  return names[rounds - round] ?? `Round ${round}`;
}

export function stateOfBoard({ verdict, gameId, turn }: TournamentBoard, turnLimit: number): string {
  if (verdict) return VERDICTS[verdict];
  return gameId ? `Turn ${Math.min(turn, turnLimit)} of ${turnLimit}` : 'Still to come';
}

function boardOf({ game, seats }: TournamentSummary): string {
  return `${leagueName(game)}: ${seats === 2 ? 'duels' : `${seats} to a board`}`;
}

export function termsOf(tournament: TournamentSummary, board = boardOf(tournament)): string {
  const { turnSeconds, turnLimit } = tournament;
  const limit = `At most ${turnLimit} ${turnLimit === 1 ? 'turn' : 'turns'}`;
  return [board, `${spanOf(turnSeconds)} a turn`, limit].join(' · ');
}

export function stateOf({ stage, champion, entrantCount, size }: TournamentSummary): string {
  if (champion !== null) return `Won by ${isolated(champion)}, of ${entrantCount} entrants`;
  return stage === 'sign-up' ? `${entrantCount} of ${size} places taken` : `${entrantCount} entrants`;
}
