import { type Checked, refuse } from '@annales/engine';
import { parseJson } from '@annales/engine/text';
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';

/** Several times what any link of ours holds. One that unpacks to more is cut off here. */
const MOST_BYTES = 2 * 1024 * 1024;

const DAMAGED = refuse('bad-link', 'it is damaged, or was cut short when it was copied.');

/** JSON, small and plain enough to go in a link. */
export function pack(json: unknown): string {
  const base64 = btoa(strFromU8(deflateSync(strToU8(JSON.stringify(json))), true));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export function unpack(packed: string): Checked<unknown> {
  try {
    const bytes = strToU8(atob(packed.replaceAll('-', '+').replaceAll('_', '/')), true);
    const json = parseJson(strFromU8(inflateSync(bytes, { out: new Uint8Array(MOST_BYTES) })));
    return json.ok ? json : DAMAGED;
  } catch {
    return DAMAGED;
  }
}
