import type { Passage } from '../passages';

function plain(text: string): string {
  return text
    .normalize('NFD')
    .replace(/\p{Mark}/gu, '')
    .toLowerCase();
}

/** Finds the passages that hold every word of a query, in their sentence or their date, whatever the case or accents. */
export function searcherOf(
  passages: readonly Passage[],
  turnName: (turn: number) => string,
): (query: string) => readonly Passage[] {
  let texts: string[] | undefined;
  return (query) => {
    const words = plain(query).match(/\S+/g);
    if (!words) return passages;
    const all = (texts ??= passages.map(({ sentence, turn }) => plain(`${turnName(turn)} ${sentence}`)));
    return passages.filter((_, place) => words.every((word) => all[place]?.includes(word)));
  };
}
