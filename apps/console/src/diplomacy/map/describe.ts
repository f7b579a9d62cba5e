import type { BoardUnit } from './pieces/unit';
import { type Cast, nameIn, type Power } from './powers';

const COAST_NAMES: Partial<Record<string, string>> = { NC: 'north', SC: 'south', EC: 'east', WC: 'west' };

export interface Facts {
  readonly name: string;
  readonly centre?: { readonly owner?: Power };
  readonly unit?: BoardUnit;
  readonly dislodged?: BoardUnit;
}

function describeUnit(cast: Cast, { power, kind, at }: BoardUnit): string {
  const coast = COAST_NAMES[at.split('/')[1] ?? ''];
  return `${kind} of ${nameIn(cast, power)}${coast ? ` on the ${coast} coast` : ''}`;
}

export function describeContents(cast: Cast, { centre, unit, dislodged }: Omit<Facts, 'name'>): string[] {
  const parts: string[] = [];
  if (centre)
    parts.push(centre.owner ? `supply centre of ${nameIn(cast, centre.owner)}` : 'unowned supply centre');
  if (unit) parts.push(describeUnit(cast, unit));
  if (dislodged) parts.push(`dislodged ${describeUnit(cast, dislodged)}`);
  return parts;
}

/** All that the board shows of a province, in words. */
export function describeProvince(cast: Cast, facts: Facts): string {
  return [facts.name, ...describeContents(cast, facts)].join(', ');
}
