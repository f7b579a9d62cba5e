import { type BattleResult, entryTeam } from '@annales/arena';
import type { ContestEntry, ContestTerms, Score, SmartScore } from '@annales/client';
import { counted } from '@annales/engine';

export function tellScore({ wins, losses, draws }: Score): string {
  return `won ${wins}, lost ${losses}${draws > 0 ? `, drew ${draws}` : ''}`;
}

/** Its steps for a turn, as a multiple of Smart's. Rounded up, so that one just over a limit never seems within it. */
export function stepRatio({ stepsPerTurn, rivalStepsPerTurn }: SmartScore): string {
  if (rivalStepsPerTurn === 0) return '–';
  return `${(Math.ceil((100 * stepsPerTurn) / rivalStepsPerTurn) / 100).toFixed(2)}×`;
}

export function wordFor({ winner }: BattleResult, index: number): string {
  if (winner === null) return 'Draw';
  return winner === entryTeam(index) ? 'Won' : 'Lost';
}

export function tellConcession({ fought, battles }: Pick<ContestEntry, 'fought' | 'battles'>): string {
  return `It had used up its thinking time after ${counted(fought, 'battle')}, and conceded the other ${battles - fought}.`;
}

type Standing = Pick<ContestEntry, 'status' | 'failure' | 'ahead' | 'againstSmart' | 'winner'>;

export function tellStanding(
  entry: Standing,
  { mostStepRatio }: Pick<ContestTerms, 'mostStepRatio'>,
): string {
  const { status, failure, ahead, againstSmart: score, winner } = entry;
  if (status === 'failed') return failure ?? 'It could not be judged.';
  if (status === 'waiting') {
    if (!ahead) return 'Next in the queue.';
    return `In the queue, behind ${ahead === 1 ? 'one other entry' : `${ahead} other entries`}.`;
  }
  if (!score) return 'It is being judged.';
  if (winner) return `A winner! Against Smart it ${tellScore(score)}.`;
  if (score.wins <= score.losses + score.draws)
    return `Smart holds the field: your entry ${tellScore(score)}.`;
  if (status === 'running') return `Against Smart it ${tellScore(score)}.`;
  return `It ${tellScore(score)}, but took more than ${mostStepRatio} times Smart’s steps.`;
}
