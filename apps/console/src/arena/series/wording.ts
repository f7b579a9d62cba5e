import type { SeriesSummary } from '@annales/client';
import { counted } from '@annales/engine';

export function tellTally({ status, fought, battles, redWins, blueWins, draws }: SeriesSummary): string {
  if (status === 'waiting') return 'Waiting for its turn.';
  if (status === 'running') return `Under way: ${fought} of ${battles} fought.`;
  if (fought === 0) return 'Stopped before the first battle was over.';
  const drawn = draws > 0 ? `, with ${counted(draws, 'draw')}` : '';
  const tally = `Red won ${redWins} and blue ${blueWins}${drawn}.`;
  return fought < battles ? `Stopped after ${fought} of ${battles}. ${tally}` : tally;
}
