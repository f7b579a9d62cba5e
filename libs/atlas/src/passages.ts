/** The ids of two regions. It is open both ways. */
export type Passage = readonly [string, string];

/** How units get about a map whose seas are regions too. It does not tell a land's separate coasts apart. */
export interface Passages {
  readonly seas: readonly string[];
  readonly army: readonly Passage[];
  readonly fleet: readonly Passage[];
}
