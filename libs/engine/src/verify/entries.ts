import type { LogEntry } from '../log/entry';
import { type ByteChunks, linesOf } from '../text/lines';
import { readEntry } from './shapes';

/** The entries of a file that `verifyLog` has found sound, read as it read them. */
export async function* entriesOf(chunks: ByteChunks): AsyncGenerator<LogEntry> {
  let isHeader = true;
  for await (const { text = '' } of linesOf(chunks, Infinity)) {
    if (!isHeader) yield readEntry(text);
    isHeader = false;
  }
}
