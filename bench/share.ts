import type { Comparison } from './benchmark';

export type Target = Pick<Comparison, 'atLeast' | 'atMost'>;

/** How many of the games played pass a test. */
export function shareOf<Result>(
  name: string,
  results: readonly Result[],
  test: (result: Result) => boolean,
  target: Target,
): Comparison {
  return {
    name,
    unit: 'games',
    subject: { label: 'such games', value: results.filter(test).length },
    baseline: { label: 'played', value: results.length },
    ...target,
  };
}
