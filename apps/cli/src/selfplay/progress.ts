import { type GameReport, reportLine } from './report';

/** Tells standard error of each game as it ends. */
export function progressTowards(games: number): (report: GameReport) => void {
  let played = 0;
  return (report) => {
    played++;
    console.error(`[${String(played).padStart(String(games).length)}/${games}] ${reportLine(report)}`);
  };
}
