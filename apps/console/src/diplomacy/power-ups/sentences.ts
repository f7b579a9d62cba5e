import { type Board, Geography, type PhaseResults } from '@annales/diplomacy';
import { awardInWords, powerUpInWords, powerUpOutcome } from '@annales/diplomacy/extras';

/** For the chronicle: the power-ups that a phase spent, and those that it gave. */
export function powerUpSentences(board: Board, { spent = [], earned = [] }: PhaseResults): string[] {
  const plays = spent.map((result) => {
    const { name } = Geography.of(board).power(result.power);
    return `${name} played: ${powerUpInWords(board, result.powerUp)}. ${powerUpOutcome(board, result)}`;
  });
  return [...plays, ...earned.map((award) => awardInWords(board, award))];
}
