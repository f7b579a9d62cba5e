import { type MapFile, readMap } from '@annales/diplomacy/files';
import { decodeText, parseJson } from '@annales/engine/text';

const MOST_MEGABYTES = 16;

export type MapUpload =
  { readonly ok: true; readonly value: MapFile } | { readonly ok: false; readonly faults: readonly string[] };

const faulty = (fault: string): MapUpload => ({ ok: false, faults: [fault] });

export async function readMapFile(file: File): Promise<MapUpload> {
  if (file.size > MOST_MEGABYTES * 1024 * 1024)
    return faulty(`It is over the limit of ${MOST_MEGABYTES} MB.`);
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) return faulty('It cannot be read.');
  const json = parseJson(decodeText(new Uint8Array(bytes)));
  return json.ok ? readMap(json.value) : faulty(json.detail);
}
