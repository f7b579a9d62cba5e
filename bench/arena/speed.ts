import { type ByTeam, type Fighter, type Settings, USUAL_SETTINGS } from '@annales/arena';
import { ArenaWorkers } from '@annales/workers/arena';
import type { Comparison } from '../benchmark';
import { median } from '../median';

/** Forty times the usual armies, on forty times the ground. */
const LARGE: Settings = { rows: 89, cols: 177, soldiers: 2000, obstacles: 1200 };
const SAMPLES = 3;
/** So that a small sample is not over before the clock can see it. */
const USUAL_BATTLES = 10;
/** A round that grew with the square of the armies would give 40. */
const MOST_GROWTH = 2;

interface Trial {
  readonly label: string;
  readonly fighters: ByTeam<Fighter>;
  readonly settings: Settings;
  readonly countsSteps: boolean;
}

const BUILT_IN: Trial = {
  label: 'built in',
  fighters: { red: 'smart', blue: 'medium' },
  settings: USUAL_SETTINGS,
  countsSteps: false,
};
const SANDBOXED: Trial = { ...BUILT_IN, label: 'in the sandbox', countsSteps: true };
const BASIC: Fighter = { source: 'export default class extends BasicSoldier {}' };
const SEEKING: Trial = { ...SANDBOXED, fighters: { red: BASIC, blue: BASIC } };

export async function measureSpeed(seed: string): Promise<Comparison[]> {
  // With one thread, battles are timed one at a time.
  const workers = new ArenaWorkers(console.error, 1);
  const growth = async (name: string, trial: Trial): Promise<Comparison> => {
    const large = { ...trial, label: '2,000 a side', settings: LARGE };
    const pair = await compare(workers, large, { ...trial, label: '50 a side' }, seed);
    return { name: `a soldier’s turn, ${name}`, ...pair, atMost: MOST_GROWTH };
  };
  try {
    return [
      await growth('smart against medium, built in', BUILT_IN),
      await growth('smart against medium, in the sandbox', SANDBOXED),
      await growth('BasicSoldier seeking the nearest enemy, in the sandbox', SEEKING),
      {
        name: 'the cost of the sandbox, in the same battles',
        ...(await compare(workers, SANDBOXED, BUILT_IN, seed)),
      },
    ];
  } finally {
    await workers.close();
  }
}

/** The two take turns, so that the machine's moods touch both alike. */
async function compare(
  workers: ArenaWorkers,
  subject: Trial,
  baseline: Trial,
  seed: string,
): Promise<Omit<Comparison, 'name'>> {
  await timeTurn(workers, baseline, `${seed}/warming`);
  // One large battle is most of a million turns, and takes a minute in the sandbox.
  const samples = subject.settings === LARGE && subject.countsSteps ? 1 : SAMPLES;
  const [subjects, baselines]: [number[], number[]] = [[], []];
  for (let sample = 0; sample < samples; sample++) {
    subjects.push(await timeTurn(workers, subject, `${seed}/${sample}`));
    baselines.push(await timeTurn(workers, baseline, `${seed}/${sample}`));
  }
  return {
    unit: 'µs a turn',
    subject: { label: subject.label, value: median(subjects) },
    baseline: { label: baseline.label, value: median(baselines) },
  };
}

/** Whole battles, with their setting up and their recording, over the turns taken. */
async function timeTurn(workers: ArenaWorkers, trial: Trial, seed: string): Promise<number> {
  const began = performance.now();
  const series = await workers.series({
    ...trial,
    seed,
    battles: trial.settings === LARGE ? 1 : USUAL_BATTLES,
  });
  if (!series.ok) throw new Error(series.detail);
  const { results, violations } = series.value;
  if (violations.length > 0) throw new Error(`A timed battle had violations: ${JSON.stringify(violations)}`);
  const turns = results.reduce((sum, { turns: { red, blue } }) => sum + red + blue, 0);
  return (1000 * (performance.now() - began)) / turns;
}
