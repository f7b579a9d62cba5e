import { formatWhole } from '@annales/engine';
import { type DuelAccount, type Duellist, type SoldierState, stateOf } from '@annales/rome/veterans';

export type Departure = Exclude<SoldierState, 'fit'>;

const DEPARTURES: readonly Departure[] = ['hospitalised', 'dead', 'deserted'];

export function duellistsOf(duels: readonly DuelAccount[]): Duellist[] {
  return duels.flatMap(({ striker, target }) => [striker, target]);
}

export function isHit({ before, after }: Duellist): boolean {
  return after.health < before.health;
}

/** Such as "7 wounds, 1 hospitalised, 2 dead". */
export function tellCasualties(duellists: readonly Duellist[]): string {
  const hit = duellists.filter(isHit);
  if (hit.length === 0) return 'no wounds';
  const departures = DEPARTURES.flatMap((state) => {
    const count = hit.filter(({ after }) => stateOf(after) === state).length;
    return count > 0 ? [`${formatWhole(count)}\u00a0${state}`] : [];
  });
  return [`${formatWhole(hit.length)} ${hit.length === 1 ? 'wound' : 'wounds'}`, ...departures].join(', ');
}
