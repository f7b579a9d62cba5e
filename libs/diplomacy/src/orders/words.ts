/** A typed order as lower-case words, with every kind of dash or arrow as the word "-". */
export function wordsOf(text: string): string[] {
  const plain = text.normalize('NFKD').replaceAll(/\p{M}/gu, '').toLowerCase();
  const dashed = plain.replaceAll(/[\p{Pd}−=>→⇒⟶➔➡]+/gu, ' - ');
  return dashed.match(/[\p{L}\p{N}]+|-/gu) ?? [];
}

/** Reads through the words of one order. */
export class Words {
  private read = 0;

  constructor(private readonly all: readonly string[]) {}

  get rest(): readonly string[] {
    return this.all.slice(this.read);
  }

  skip(count: number): void {
    this.read += count;
  }

  /** Passes over the next word if it is one of these. */
  take(choices: readonly string[]): boolean {
    const isThere = choices.includes(this.all[this.read] ?? '');
    if (isThere) this.read++;
    return isThere;
  }
}
