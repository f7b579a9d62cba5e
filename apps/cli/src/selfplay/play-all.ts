import type { Checked } from '@annales/engine';
import { poolOf } from '@annales/workers';
import { availableParallelism } from 'node:os';
import { extname, join } from 'node:path';
import { valueOf } from '../usage-error';
import type { Job } from './play-one';
import type { GameReport } from './report';

const WORKER_FILE = join(__dirname, `play-one${extname(__filename)}`);

/** Plays a game on each core at a time. The reports are in the order of the jobs, however they finish. */
export async function playAll(
  games: number,
  jobFor: (index: number) => Job,
  onReport: (report: GameReport) => void,
): Promise<GameReport[]> {
  const threads = Math.min(games, availableParallelism());
  const pool = poolOf<Job, Checked<GameReport>>(WORKER_FILE, 'playOne', threads);
  const reports: GameReport[] = [];
  let begun = 0;
  const keepBusy = async (): Promise<void> => {
    while (begun < games) {
      const index = begun++;
      const report = valueOf(await pool.run(jobFor(index)));
      reports[index] = report;
      onReport(report);
    }
  };
  try {
    await Promise.all(Array.from({ length: threads }, keepBusy));
    return reports;
  } finally {
    await pool.destroy();
  }
}
