/** Two regions, or for a fleet on a split coast, a region and the coast: `SPA/NC`. It is open both ways. */
export type Passage = readonly [string, string];

/** How units get about a map whose seas are regions too. */
export interface Passages {
  readonly seas: readonly string[];
  readonly army: readonly Passage[];
  readonly fleet: readonly Passage[];
}
