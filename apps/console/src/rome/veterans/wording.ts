import { type FactionDesign, UNIT_DESIGNS } from '@annales/rome';
import { type Advance, ADVANCE_BONUS, ARM_NAMES } from '@annales/rome/veterans';
import { capitalised, percent } from '../wording';

const LIST = new Intl.ListFormat('en-GB');
const FIGURE = new Intl.NumberFormat('en-GB', { maximumFractionDigits: 2 });

/** Such as "Drill, Mail and Cohorts". */
export function listed(names: readonly string[]): string {
  return LIST.format(names);
}

export function rosterInWords({ roster }: FactionDesign): string {
  const names = UNIT_DESIGNS.filter(({ type }) => roster.includes(type)).map(({ name }) => name);
  return `Squads of ${listed(names)}.`;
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
