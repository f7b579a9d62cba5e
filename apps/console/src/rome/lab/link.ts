import { type Checked, pass, refuse } from '@annales/engine';
import { parseJson } from '@annales/engine/text';
import { readScenario, type Scenario } from '@annales/rome/scenario';
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';

export const MANY_RUNS = 10_000;

/** Several times what two armies at the limit take. A link that unpacks to more is cut off here. */
const MOST_BYTES = 2 * 1024 * 1024;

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
  if (!json.ok) return refuse('bad-link', 'it is damaged, or was cut short when it was copied.');
  const scenario = readScenario(json.value);
  if (!scenario.ok) return scenario;

  const seed = fields.get('seed');
  const runs = Number(fields.get('runs') ?? 1);
  if (runs !== 1 && runs !== MANY_RUNS) return refuse('bad-link', `runs: must be 1 or ${MANY_RUNS}.`);
  return pass({ scenario: scenario.value, trial: seed === null ? undefined : { seed, runs } });
}

function pack(scenario: Scenario): string {
  const base64 = btoa(strFromU8(deflateSync(strToU8(JSON.stringify(scenario))), true));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function unpack(packed: string): Checked<unknown> {
  try {
    const bytes = strToU8(atob(packed.replaceAll('-', '+').replaceAll('_', '/')), true);
    return parseJson(strFromU8(inflateSync(bytes, { out: new Uint8Array(MOST_BYTES) })));
  } catch (error) {
    return refuse('bad-link', String(error));
  }
}
