import { selfplay } from '@annales/engine';
import fc from 'fast-check';
import { territorium } from '../territorium';

export const STYLES = ['aggressive', 'defensive', 'expansive'];

export const anyWar = fc.record({
  seed: fc.nat().map(String),
  players: fc.array(fc.constantFrom('random', ...STYLES), { minLength: 2, maxLength: 8 }),
  territories: fc.integer({ min: 8, max: 45 }),
});

/** Each command of a war between computers, with the position that it leaves. */
export function played({ seed, players, territories }, maxTurns = 12) {
  const { value } = selfplay(territorium, { seed, players, options: { territories }, maxTurns });
  return [...value.steps];
}
