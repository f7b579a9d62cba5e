import { bestOf } from '@annales/engine';
import type { Place } from '../war/geography';
import type { Order, Outlook } from './outlook';
import { digsIn } from './standing-options';
import type { Style } from './styles';

/** Sends units into the empty territories next door, one party to each. */
export function settle(outlook: Outlook, style: Style): Order[] {
  const claimed = new Set<Place>();
  const roomBeyond = (place: Place): number =>
    outlook.geography.neighboursOf(place).filter((next) => !outlook.isOwn(next)).length;

  return outlook.idle.flatMap((post) => {
    const empty = outlook.emptyBeside(post.place).filter((place) => !claimed.has(place));
    const target = bestOf(empty, roomBeyond);
    if (target === undefined || digsIn(outlook, style, post)) return [];
    const guard = Math.max(1, Math.ceil(style.guards * outlook.threatTo(post.place)));
    const spare = Math.min(post.ready, post.units - guard);
    if (spare < style.settlers) return [];
    claimed.add(target);
    const units = empty.length > 1 ? Math.max(style.settlers, Math.ceil(spare / 2)) : spare;
    const reason = `Move ${units} into ${outlook.nameOf(target)}: it is nobody’s, and can train more.`;
    return [{ command: { type: 'Move', data: outlook.march(post.place, target, units) }, reason }];
  });
}
