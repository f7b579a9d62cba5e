import { type Checked, pass, refuse } from '@annales/engine';
import { readScenario, type Scenario } from '@annales/rome/scenario';
import { pack, unpack } from '../../frame/packing';

export const MANY_RUNS = 10_000;

/** In the query of a link that was made from a battle whose working is withheld. */
export const BY_REPORT = 'by-report';

export interface Trial {
  readonly seed: string;
  readonly runs: typeof MANY_RUNS | 1;
}

/** What a link to the lab holds. Every figure is in it, so a change to a roster cannot change its battle. */
export interface Experiment {
  readonly scenario: Scenario;
  /** Absent until it has been fought. */
  readonly trial?: Trial;
}

export function fragmentOf({ scenario, trial }: Experiment): string {
  const fields = { ...(trial && { seed: trial.seed, runs: String(trial.runs) }), scenario: pack(scenario) };
  return `#${new URLSearchParams(fields).toString()}`;
}

export function readFragment(fragment: string): Checked<Experiment> {
  const fields = new URLSearchParams(fragment.slice(1));
  const json = unpack(fields.get('scenario') ?? '');
  if (!json.ok) return json;
  const scenario = readScenario(json.value);
  if (!scenario.ok) return scenario;

  const seed = fields.get('seed');
  const runs = Number(fields.get('runs') ?? 1);
  if (runs !== 1 && runs !== MANY_RUNS) return refuse('bad-link', `runs: must be 1 or ${MANY_RUNS}.`);
  return pass({ scenario: scenario.value, trial: seed === null ? undefined : { seed, runs } });
}
