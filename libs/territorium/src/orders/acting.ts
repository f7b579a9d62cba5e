import { type Checked, pass, type Refusal, refuse } from '@annales/engine';
import { Geography } from '../war/geography';
import { type Holding, holdingAt, type War } from '../war/war';

export function unknownTerritory(id: string): Refusal {
  return refuse('unknown-territory', `There is no territory "${id}" on this map.`);
}

/** A territory of the active side's that has yet to take its option. */
export function actingHolding(war: War, territory: string): Checked<Holding> {
  const geography = Geography.of(war.map);
  if (!geography.has(territory)) return unknownTerritory(territory);
  const name = geography.nameOf(territory);
  const holding = holdingAt(war, territory);
  // The same words serve for an enemy's and for nobody's, so that asking uncovers nothing.
  if (holding?.owner !== war.active) return refuse('not-your-territory', `${name} is not yours.`);
  if (holding.taken === null) return pass(holding);
  return refuse('option-taken', `${name} has already taken its option for this turn: ${holding.taken}.`);
}
