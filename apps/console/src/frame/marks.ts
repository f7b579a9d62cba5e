// A reader's place on a page is kept as marks in the URL's query, so that a link, reload and Back all find it.

/** Safari throws at a page that rewrites its URL more than a hundred times in thirty seconds. */
export const WRITE_EVERY_MS = 350;

/** A query with some marks changed. One that is empty or undefined is taken away. */
export function marked(query: string, marks: Readonly<Partial<Record<string, string | number>>>): string {
  const next = new URLSearchParams(query);
  for (const [mark, value = ''] of Object.entries(marks)) {
    if (value === '') next.delete(mark);
    else next.set(mark, String(value));
  }
  return next.toString();
}
