import { concatBytes } from '@noble/hashes/utils.js';
import { encodingOf } from './decode';

export type ByteChunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

export interface Line {
  /** Counts blank lines too, as an editor does. */
  readonly number: number;
  /** Absent from a line that is over the limit, which is also the last one read. */
  readonly text?: string;
}

const BYTES_TO_TELL_ENCODING = 2;

/** A file's lines that are not blank, however an editor saved it, holding only one in memory at a time. */
export async function* linesOf(chunks: ByteChunks, longest: number): AsyncGenerator<Line> {
  let number = 1;
  let unfinished = '';
  let afterReturn = false;
  for await (const decoded of decode(chunks)) {
    const piece: string = afterReturn && decoded.startsWith('\n') ? decoded.slice(1) : decoded;
    if (decoded !== '') afterReturn = decoded.endsWith('\r');
    for (const [index, part] of piece.split(/\r\n|\r|\n/).entries()) {
      if (index > 0) {
        if (unfinished.trim() !== '') yield { number, text: unfinished };
        unfinished = '';
        number++;
      }
      unfinished += part;
      if (unfinished.length > longest) {
        yield { number };
        return;
      }
    }
  }
  if (unfinished.trim() !== '') yield { number, text: unfinished };
}

async function* decode(chunks: ByteChunks): AsyncGenerator<string> {
  let opening: Uint8Array = new Uint8Array();
  let decoder: TextDecoder | undefined;
  for await (const chunk of chunks) {
    if (decoder) {
      yield decoder.decode(chunk, { stream: true });
      continue;
    }
    opening = concatBytes(opening, chunk);
    if (opening.length < BYTES_TO_TELL_ENCODING) continue;
    decoder = new TextDecoder(encodingOf(opening));
    yield decoder.decode(opening, { stream: true });
  }
  yield decoder ? decoder.decode() : new TextDecoder().decode(opening);
}
