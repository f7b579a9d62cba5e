import type { AnyGame } from '@annales/engine';

/** One game's log, and the rules that read it. */
export interface Stream {
  readonly id: string;
  readonly rules: AnyGame;
  /** Where its dice come from. It is kept outside the log, and never leaves the server. */
  readonly secret: string;
  /** A version that it is known to have reached. No chain of hashes can show that its own end is lost. */
  readonly reached?: number;
}
