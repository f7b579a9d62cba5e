import type { LogVerdict } from '@annales/engine/verify';

export interface Findings {
  readonly verdict: LogVerdict;
  /** Of the last event that passed. */
  readonly hash: string;
  readonly commands: number;
}

/** What the worker says: how much of the file it has read, from 0 to 1, and at last what it found. */
export type Word = { readonly share: number } | { readonly findings: Findings };
