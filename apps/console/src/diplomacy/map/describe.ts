import type { BoardUnit } from './pieces/unit';
import { POWER_NAMES, type Power } from './powers';

const COAST_NAMES: Partial<Record<string, string>> = { NC: 'north', SC: 'south', EC: 'east' };

export interface Facts {
  readonly name: string;
  readonly centre?: { readonly owner?: Power };
  readonly unit?: BoardUnit;
  readonly dislodged?: BoardUnit;
}

function describeUnit({ power, kind, at }: BoardUnit): string {
  const coast = COAST_NAMES[at.split('/')[1] ?? ''];
  return `${kind} of ${POWER_NAMES[power]}${coast ? ` on the ${coast} coast` : ''}`;
}

export function describeContents({ centre, unit, dislodged }: Omit<Facts, 'name'>): string[] {
  const parts: string[] = [];
  if (centre)
    parts.push(centre.owner ? `supply centre of ${POWER_NAMES[centre.owner]}` : 'unowned supply centre');
  if (unit) parts.push(describeUnit(unit));
  if (dislodged) parts.push(`dislodged ${describeUnit(dislodged)}`);
  return parts;
}

/** All that the board shows of a province, in words. */
export function describeProvince(facts: Facts): string {
  return [facts.name, ...describeContents(facts)].join(', ');
}
