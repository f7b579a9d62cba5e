import { chanceInWords } from '../../inspector/chance';
import type { Prospect } from '../../inspector/odds-bar';

type Look = Pick<Prospect, 'label' | 'colour'>;

/** The two ends of an odds bar, rounded so that they come to 100. */
export function prospectsOf(conquest: number, won: Look, lost: Look): Prospect[] {
  const percent = 100 * conquest;
  return [
    { ...won, weight: percent, chance: chanceInWords(percent) },
    { ...lost, weight: 100 - percent, chance: chanceInWords(100 - percent, 100 - Math.round(percent)) },
  ];
}
