import { counted, formatWhole } from '@annales/engine';
import { factionName, provinceName, soldiersIn, type Campaign, type Province } from '@annales/rome';

/** What the map tells of a province. They are plain values, so a marker renders again only when one changes. */
export interface Facts {
  readonly id: string;
  readonly name: string;
  readonly owner: string;
  readonly ownerName: string;
  readonly wealth: number;
  readonly soldiers: number;
  readonly inTraining: number;
  /** The name of what has been built there. */
  readonly built?: string;
}

const THREE_FIGURES = new Intl.NumberFormat('en-US', { notation: 'compact', maximumSignificantDigits: 3 });

export function factsOf({ content }: Campaign, { id, owner, wealth, units, training }: Province): Facts {
  return {
    id,
    name: provinceName(content, id),
    owner,
    ownerName: factionName(content, owner),
    wealth,
    soldiers: soldiersIn(units),
    inTraining: training.length,
  };
}

/** Whole up to four digits, and beyond that like "12.4k". */
export function abbreviate(amount: number): string {
  return amount < 10_000 ? formatWhole(amount) : THREE_FIGURES.format(amount).replace('K', 'k');
}

export function describe({ name, ownerName, wealth, soldiers, inTraining, built }: Facts): string {
  const training = inTraining > 0 ? [`${counted(inTraining, 'unit')} in training`] : [];
  const works = built ? [built.toLowerCase()] : [];
  return [
    name,
    ownerName,
    `wealth ${formatWhole(wealth)}`,
    counted(soldiers, 'soldier'),
    ...training,
    ...works,
  ].join(', ');
}
