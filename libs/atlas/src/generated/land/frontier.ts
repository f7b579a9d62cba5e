interface Entry {
  readonly cell: number;
  readonly height: number;
}

/** The cells on which the land may grow next, in a binary heap. */
export class Frontier {
  private readonly entries: Entry[] = [];
  private readonly offered = new Set<number>();

  constructor(private readonly heightOf: (cell: number) => number) {}

  offer(cell: number): void {
    if (this.offered.has(cell)) return;
    this.offered.add(cell);
    const entry = { cell, height: this.heightOf(cell) };
    let place = this.entries.length;
    while (place > 0) {
      const above = (place - 1) >> 1;
      const parent = this.entries[above];
      if (!parent || parent.height >= entry.height) break;
      this.entries[place] = parent;
      place = above;
    }
    this.entries[place] = entry;
  }

  takeHighest(): number | undefined {
    const highest = this.entries[0];
    const last = this.entries.pop();
    if (last && last !== highest) this.sink(last);
    return highest?.cell;
  }

  private sink(entry: Entry): void {
    let place = 0;
    for (;;) {
      const left = 2 * place + 1;
      const below = this.heightIn(left + 1) > this.heightIn(left) ? left + 1 : left;
      const child = this.entries[below];
      if (!child || child.height <= entry.height) break;
      this.entries[place] = child;
      place = below;
    }
    this.entries[place] = entry;
  }

  private heightIn(place: number): number {
    return this.entries[place]?.height ?? -Infinity;
  }
}
