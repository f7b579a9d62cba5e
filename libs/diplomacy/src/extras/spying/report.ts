// What the server tells a spy. None of it is in the log.

export interface Excerpt {
  /** Who wrote it. */
  readonly power: string;
  readonly text: string;
  /** The message went on. */
  readonly clipped: boolean;
}

/** It belongs to the `Spying` of the same power and year. */
export interface SpyReport {
  readonly power: string;
  readonly year: number;
  /** In the order in which they were written. */
  readonly excerpts: readonly Excerpt[];
}

export interface SpyReports {
  readonly reports: readonly SpyReport[];
}
