export const SOLDIER_FILE = 'soldier';

export interface Note {
  readonly kind: 'log' | 'error';
  readonly text: string;
  readonly line: number | null;
}

export interface NoteLimits {
  readonly remarks: number;
  readonly remarksInATurn: number;
  readonly remarkLength: number;
}

export interface Page {
  readonly notes: readonly Note[];
  readonly dropped: number;
}

/** Collects an army's `console.log` lines and errors. Past its limits it only counts, so a flood costs little. */
export class Notebook {
  private notes: Note[] = [];
  private dropped = 0;
  private readonly written = { log: 0, error: 0 };

  constructor(private readonly limits: NoteLimits) {}

  log(values: readonly unknown[]): void {
    if (this.notes.length >= this.limits.remarksInATurn || this.isFull('log')) this.dropped++;
    else this.write('log', values.map(textOf).join(' '), null);
  }

  error(error: unknown): void {
    if (this.isFull('error')) this.dropped++;
    else this.write('error', textOf(error), lineOf(error));
  }

  /** What was written since the last time, as the JSON of a `Page`. Empty if nothing was. */
  tearOff(): string {
    if (this.notes.length === 0 && this.dropped === 0) return '';
    const page: Page = { notes: this.notes, dropped: this.dropped };
    this.notes = [];
    this.dropped = 0;
    return JSON.stringify(page);
  }

  private isFull(kind: Note['kind']): boolean {
    return this.written[kind] >= this.limits.remarks;
  }

  private write(kind: Note['kind'], text: string, line: number | null): void {
    const { remarkLength } = this.limits;
    const cut = text.length > remarkLength ? `${text.slice(0, remarkLength - 1)}…` : text;
    this.written[kind]++;
    // A database will store neither a NUL nor half of a surrogate pair.
    this.notes.push({ kind, text: cut.replace(/[\0\p{Cs}]/gu, '�'), line });
  }
}

export function textOf(value: unknown): string {
  try {
    const isData = typeof value === 'object' && !(value instanceof Error);
    const shown: unknown = isData ? JSON.stringify(value) : value;
    return String(shown);
  } catch {
    return '[an object that cannot be shown]';
  }
}

function lineOf(error: unknown): number | null {
  try {
    return error instanceof Error ? lineIn(String(error.stack)) : null;
  } catch {
    return null;
  }
}

/** The innermost line of the soldier's own file in a stack trace. */
export function lineIn(stack: string): number | null {
  const [, line] = new RegExp(`[( ]${SOLDIER_FILE}:(\\d{1,6})`).exec(stack) ?? [];
  return line === undefined ? null : Number(line);
}
