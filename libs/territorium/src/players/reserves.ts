import { bestOf } from '@annales/engine';
import type { WarView } from '../fog/view';
import type { Place } from '../war/geography';
import { type Order, Outlook } from './outlook';

/** A territory that marches does not train, so it waits until it has this many turns' recruits to send. */
const TURNS_OF_RECRUITS = 3;

/** For the active side: its inland armies' next steps towards the nearest border. Each leaves one unit behind. */
export function reservesToTheFront(view: WarView): Order[] {
  return marchReserves(new Outlook(view), false);
}

export function marchReserves(outlook: Outlook, hunts: boolean): Order[] {
  const enemies = hunts ? outlook.placesWhere((land) => land.kind === 'seen' && land.owner !== null) : [];
  const goals = enemies.length > 0 ? enemies : outlook.placesWhere(({ kind }) => kind !== 'own');
  const steps = outlook.geography.stepsFrom(goals);
  const stepsOf = (place: Place): number => steps.get(place) ?? Infinity;
  const fewest = TURNS_OF_RECRUITS * outlook.view.rules.training;

  return outlook.idle.flatMap(({ place, ready, units }) => {
    const spare = Math.min(ready, units - 1);
    if (spare < fewest || !outlook.isInland(place)) return [];
    const onward = outlook.geography.neighboursOf(place).filter((next) => stepsOf(next) < stepsOf(place));
    const next = bestOf(onward, (other) => outlook.threatTo(other));
    if (next === undefined) return [];
    const reason = `Move ${spare} from ${outlook.nameOf(place)} to ${outlook.nameOf(next)}, towards the front.`;
    return [{ command: { type: 'Move', data: outlook.march(place, next, spare) }, reason }];
  });
}
