import { capitalised, listed } from '@annales/engine';
import type { FactionDesign } from '@annales/rome';
import { type Advance, ADVANCE_BONUS, ARM_NAMES } from '@annales/rome/veterans';
import { percent, unitNamesOf } from '../wording';

const FIGURE = new Intl.NumberFormat('en-GB', { maximumFractionDigits: 2 });

export function rosterInWords(faction: FactionDesign): string {
  return `Squads of ${listed(unitNamesOf(faction))}.`;
}

export function formatStatistic(figure: number): string {
  return FIGURE.format(figure);
}

/** Such as "+25% Attack and Defence". */
function bonusOf({ improves }: Advance): string {
  return `+${percent(ADVANCE_BONUS)} ${listed(improves.map(capitalised))}`;
}

export function effectOf(advance: Advance): string {
  return `${bonusOf(advance)} for ${ARM_NAMES[advance.arm].toLowerCase()}`;
}
