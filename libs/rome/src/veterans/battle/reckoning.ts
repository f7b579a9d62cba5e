import { isServing, type Soldier, type SoldierState, stateOf } from '../squads/soldier';

export type Reckoning = Readonly<Record<SoldierState | 'promoted', number>>;

/** How a battle left a squad. The dead and deserters of earlier battles, who keep their places, do not count. */
export function reckon(before: readonly Soldier[], after: readonly Soldier[]): Reckoning {
  const reckoning = { fit: 0, hospitalised: 0, dead: 0, deserted: 0, promoted: 0 };
  for (const [place, came] of before.entries()) {
    const left = after[place];
    if (!left || !isServing(came)) continue;
    reckoning[stateOf(left)]++;
    if (left.rank > came.rank) reckoning.promoted++;
  }
  return reckoning;
}
