import type { Army } from '@annales/rome';
import { isFit, type Squads } from '@annales/rome/veterans';

/** How many in each of an army's squads can still fight. */
export function fitBySquad({ units }: Army, squads: Squads): number[] {
  return units.map(({ id }) => squads.get(id)?.filter(isFit).length ?? 0);
}

export function fitIn(army: Army, squads: Squads): number {
  return fitBySquad(army, squads).reduce((total, fit) => total + fit, 0);
}
