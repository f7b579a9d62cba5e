import type { Scene } from './scenes';

const MILLISECONDS: Readonly<Record<Scene['kind'], number>> = {
  muster: 1600,
  volley: 1100,
  clash: 1600,
  report: 4000,
};

export const LONGEST_MILLISECONDS = 18_000;

/** How long each scene lasts. A battle of many rounds is hurried all through, to end in the same time. */
export function lengthsOf(scenes: readonly Pick<Scene, 'kind'>[]): number[] {
  const lengths = scenes.map(({ kind }) => MILLISECONDS[kind]);
  const total = lengths.reduce((sum, length) => sum + length, 0);
  const haste = Math.min(1, LONGEST_MILLISECONDS / total);
  return lengths.map((length) => Math.floor(length * haste));
}
