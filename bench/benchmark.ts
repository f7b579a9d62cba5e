export interface Reading {
  readonly label: string;
  readonly value: number;
}

/** One figure beside its baseline, both taken in the same run. */
export interface Comparison {
  readonly name: string;
  readonly unit: string;
  readonly subject: Reading;
  readonly baseline: Reading;
  /** The bounds on subject ÷ baseline. With neither, the pair is only reported. */
  readonly atLeast?: number;
  readonly atMost?: number;
}

export interface Benchmark {
  /** What `npm run bench -- NAME` takes. */
  readonly name: string;
  run(): Promise<Comparison[]>;
}
