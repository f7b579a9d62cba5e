import type { Unit } from '../../campaign/campaign';
import type { UnitType } from '../../content/unit-type';

/** Sizes up a battle without fighting it. Might adds up over an army, and an ordinary unit has about 1. */
export interface Judge {
  mightOf(type: UnitType, soldiers: number): number;
  /** Where a unit is more than a type and a size: its might, and whether it had better stay where it is. */
  sizeUp?(unit: Unit, owner: string): { readonly might: number; readonly needsRest: boolean };
  /** What one type's might is multiplied by when it meets another. */
  edgeOf(type: UnitType, enemy: UnitType): number;
  /** What a type's worth is multiplied by for the battles that it will last. */
  staminaOf(type: UnitType): number;
  /** That the attacker takes the province. */
  chanceOf(attack: number, defence: number): number;
  /** An army with this many times a garrison's might can expect to beat it. */
  readonly superiority: number;
  /** The share of a garrison's might that its conqueror is the weaker by, when the next blow falls. */
  readonly exhaustion: number;
  /** The share of its might that an army keeps under very high tax. */
  readonly overtaxed: number;
  /** A garrison of more units than this cannot be beaten before the battle is called a draw. */
  readonly mostBeatable: number;
}
