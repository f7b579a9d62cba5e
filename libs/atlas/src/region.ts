/** A place on a map, as the rules know it. Sea crossings count among its neighbours. */
export interface Region {
  readonly id: string;
  readonly name: string;
  readonly neighbours: readonly string[];
}
