import type { Army, Ending, Field, Round, Rules, Team } from '@annales/arena';
import type { BattleSide } from '../battle';

/** The invader camps on the left, as red. */
export const TEAM_OF: Readonly<Record<BattleSide, Team>> = { attacker: 'red', defender: 'blue' };

/** One piece on the grid, which stands for some of a unit's soldiers. */
export interface Figure extends Army {
  readonly unit: string;
  readonly soldiers: number;
}

/** A whole battle on the Arena's grid, in the Arena's own terms. */
export interface GridBattle {
  readonly field: Field;
  readonly rules: Rules;
  /** In the order of `field.soldiers`. */
  readonly figures: readonly Figure[];
  readonly rounds: readonly Round[];
  readonly ending: Ending;
}
