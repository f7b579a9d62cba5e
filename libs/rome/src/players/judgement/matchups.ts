import type { UnitType } from '../../content/unit-type';
import { memo } from '../memo';
import type { Troop } from '../survey/lands';
import type { Judge } from './judge';

/** What each type's might is multiplied by against these enemies, taken together. */
export function edgesAgainst(judge: Judge, enemies: readonly Troop[]): (type: UnitType) => number {
  if (enemies.length === 0) return () => 1;
  const counts = new Map<UnitType, number>();
  for (const { type } of enemies) counts.set(type, (counts.get(type) ?? 0) + 1);

  const edges = new Map<UnitType, number>();
  return (type) =>
    memo(edges, type, () => {
      // Averaging the cost of each win, and not the wins, keeps one easy victim from hiding a hard fight.
      let effort = 0;
      for (const [enemy, count] of counts) effort += count / judge.edgeOf(type, enemy);
      return enemies.length / effort;
    });
}
