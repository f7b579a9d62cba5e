import { memo } from '../memo';
import { byHome, countOfUnits, march, type RomeMove } from '../orders';
import type { Land, Troop } from '../survey/lands';
import type { Survey } from '../survey/survey';
import { type Deployment, strideOf } from './deployment';
import type { Post } from './posts';

function purposeOf({ land, target }: Post, halt: Land): string {
  if (halt !== land) return `on the way to the border at ${land.name}`;
  return target ? `to face ${target.name}` : 'to guard it against invasion';
}

function byHalt({ roads }: Survey, troops: readonly Troop[], post: Post): Map<Land, Troop[]> {
  const columns = new Map<Land, Troop[]>();
  for (const troop of troops) {
    const halt = roads.haltOnTheWay(troop.home, post.land, strideOf(troop));
    if (halt !== troop.home) memo(columns, halt, () => []).push(troop);
  }
  return columns;
}

/** The orders that take each unit as far towards its post as it can go. */
export function marchesOf(survey: Survey, { assigned }: Deployment): RomeMove[] {
  return [...assigned].flatMap(([post, troops]) =>
    [...byHome(troops)].flatMap(([home, garrison]) =>
      [...byHalt(survey, garrison, post)].map(([halt, column]) => {
        const order = `March ${countOfUnits(column)} from ${home.name} to ${halt.name}`;
        return march(column, halt, `${order}, ${purposeOf(post, halt)}.`);
      }),
    ),
  );
}
