import { type Checked, refuse } from '@annales/engine';
import { decodeText, parseJson } from '@annales/engine/text';
import { readScenario, type Scenario } from '@annales/rome/scenario';

const MOST_MEGABYTES = 16;

export async function readScenarioFile(file: File): Promise<Checked<Scenario>> {
  if (file.size > MOST_MEGABYTES * 1024 * 1024) {
    return refuse('too-large', `the file is over the limit of ${MOST_MEGABYTES} MB.`);
  }
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) return refuse('unreadable', 'the file cannot be read.');
  const json = parseJson(decodeText(new Uint8Array(bytes)));
  return json.ok ? readScenario(json.value) : json;
}

export function downloadScenario(scenario: Scenario): void {
  const link = document.createElement('a');
  link.download = 'scenario.json';
  link.href = `data:application/json,${encodeURIComponent(`${JSON.stringify(scenario, undefined, 2)}\n`)}`;
  link.click();
}
