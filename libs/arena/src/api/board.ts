import { BLUE_TEAM, EMPTY, OUT_OF_BOUNDS, type Place, RED_TEAM } from './contents';
import { measureMarches } from './marches';

const KINDS = OUT_OF_BOUNDS + 1;

/** Whatever has to know of each change to the field. */
export interface BoardFollower {
  set(row: number, col: number, content: number): void;
  beginRound(): void;
}

/** What stands where. It answers a soldier's questions without visiting every square or every soldier. */
export class Board implements BoardFollower {
  /** Column after column, inside a border that is out of bounds. */
  private readonly squares: Int8Array;
  private readonly stride: number;
  private readonly columns: Int8Array[];
  private readonly totals = new Int32Array(KINDS);
  /** By column, then by content. */
  private readonly columnTotals: Int32Array;
  private readonly atRoundStart: Int8Array;
  /** By team. */
  private marches: (Int32Array | undefined)[] = [];

  constructor(
    readonly rows: number,
    readonly cols: number,
  ) {
    this.stride = rows + 2;
    this.squares = new Int8Array(this.stride * (cols + 2)).fill(OUT_OF_BOUNDS);
    this.columns = Array.from({ length: cols }, (_, col) => {
      const top = this.indexOf(0, col);
      return this.squares.subarray(top, top + rows).fill(EMPTY);
    });
    this.columnTotals = new Int32Array(cols * KINDS);
    this.atRoundStart = this.squares.slice();
  }

  get(row: number, col: number): number {
    return this.columns[col]?.[row] ?? OUT_OF_BOUNDS;
  }

  set(row: number, col: number, content: number): void {
    const index = this.indexOf(row, col);
    const former = this.squares[index] ?? EMPTY;
    this.squares[index] = content;
    if (former !== EMPTY) this.tally(former, col, -1);
    if (content !== EMPTY) this.tally(content, col, 1);
  }

  beginRound(): void {
    this.atRoundStart.set(this.squares);
    this.marches = [];
  }

  /** Whether one of the four squares beside this one holds the content. */
  isBeside(content: number, row: number, col: number): boolean {
    const { squares, stride } = this;
    const index = this.indexOf(row, col);
    const isInColumn = squares[index - 1] === content || squares[index + 1] === content;
    return isInColumn || squares[index - stride] === content || squares[index + stride] === content;
  }

  count(team: number): number {
    return this.totals[team] ?? 0;
  }

  countNear(team: number, row: number, col: number, radius: number): number {
    if (!(radius >= 1)) return 0;
    let count = this.get(row, col) === team ? -1 : 0;
    const last = Math.min(this.cols - 1, col + radius);
    for (let at = Math.max(0, col - radius); at <= last; at++) {
      const column = this.columnWith(team, at);
      if (!column) continue;
      const reach = radius - Math.abs(at - col);
      const bottom = Math.min(this.rows - 1, row + reach);
      for (let each = Math.max(0, row - reach); each <= bottom; each++) if (column[each] === team) count++;
    }
    return count;
  }

  /** Looks through the columns outwards, until none can hold anything closer. */
  findNearest(team: number, row: number, col: number, radius: number): Place | undefined {
    let nearest: Place | undefined;
    let reach = radius;
    const widest = Math.max(col, this.cols - 1 - col);
    for (
      let offset = 0;
      Math.abs(offset) <= Math.min(reach, widest);
      offset = offset > 0 ? -offset : 1 - offset
    ) {
      const column = this.columnWith(team, col + offset);
      if (!column) continue;
      const found = nearestInColumn(column, team, row, offset === 0 ? 1 : 0);
      const distance = Math.abs(offset) + Math.abs(found - row);
      if (!(distance <= reach)) continue;
      nearest = { row: found, col: col + offset };
      reach = distance - 1;
    }
    return nearest;
  }

  marchingDistance(team: number, row: number, col: number): number {
    if ((team !== RED_TEAM && team !== BLUE_TEAM) || this.get(row, col) === OUT_OF_BOUNDS) return Infinity;
    const marches = (this.marches[team] ??= measureMarches(this.atRoundStart, this.stride, team));
    const moves = marches[this.indexOf(row, col)] ?? -1;
    return moves < 0 ? Infinity : moves;
  }

  private indexOf(row: number, col: number): number {
    return (col + 1) * this.stride + row + 1;
  }

  private columnWith(team: number, col: number): Int8Array | undefined {
    return this.columnTotals[col * KINDS + team] ? this.columns[col] : undefined;
  }

  private tally(content: number, col: number, change: number): void {
    this.totals[content] = (this.totals[content] ?? 0) + change;
    this.columnTotals[col * KINDS + content] = (this.columnTotals[col * KINDS + content] ?? 0) + change;
  }
}

/** The closest row that holds the team and is at least `gap` away, or NaN. */
function nearestInColumn(column: Int8Array, team: number, row: number, gap: number): number {
  const above = row < gap ? -1 : column.lastIndexOf(team, row - gap);
  const below = column.indexOf(team, Math.max(0, row + gap));
  if (above < 0) return below < 0 ? Number.NaN : below;
  return below < 0 || row - above <= below - row ? above : below;
}
