import type { SeriesSummary } from '@annales/client';
import { counted } from '../wording';

export function tellTally({ status, fought, battles, redWins, blueWins, draws }: SeriesSummary): string {
  if (status === 'waiting') return 'Waiting for its turn.';
  if (status === 'running') return `Under way: ${fought} of ${battles} fought.`;
  const tally = `Red won ${redWins} and blue ${blueWins}, with ${counted(draws, 'draw')}.`;
  return fought < battles ? `Stopped after ${fought} of ${battles}. ${tally}` : tally;
}
