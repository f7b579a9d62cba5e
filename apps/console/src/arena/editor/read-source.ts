import { SOLDIER_LIMITS } from '@annales/arena';
import { decodeText } from '@annales/engine/text';

export const TOO_LARGE = `A soldier’s source may be ${SOLDIER_LIMITS.sourceBytes / 1024} KB at most.`;

/** A soldier file's text, however an editor saved it. */
export async function readSource(file: File): Promise<string> {
  const tooLarge = new Error(`${file.name} is too large. ${TOO_LARGE}`);
  if (file.size > SOLDIER_LIMITS.fileBytes) throw tooLarge;
  const text = decodeText(new Uint8Array(await file.arrayBuffer()));
  if (text.includes('\0'))
    throw new Error(`${file.name} is not text. Choose a JavaScript or TypeScript file.`);
  if (new Blob([text]).size > SOLDIER_LIMITS.sourceBytes) throw tooLarge;
  return text;
}
