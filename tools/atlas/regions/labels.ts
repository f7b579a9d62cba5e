import type { Label } from '@annales/atlas';
import type { Territory } from '../table/table';
import { clash } from './label-boxes';
import { optionsFor, spotsOf, type Ground, type Option } from './label-options';

const CLASH_PENALTY = { whole: 30, name: 2.5 };

/** After the first round, each label may move again to make room for those placed since. */
const ROUNDS = 3;

function crowding(option: Option, others: readonly Option[]): number {
  const clashes = (extent: keyof typeof CLASH_PENALTY): number =>
    others.filter((other) => clash(option[extent], other[extent])).length * CLASH_PENALTY[extent];
  return clashes('whole') + clashes('name');
}

function bestOf(options: readonly Option[], others: readonly Option[]): Option {
  return options
    .map((option) => ({ option, cost: option.cost + crowding(option, others) }))
    .reduce((best, next) => (next.cost < best.cost ? next : best)).option;
}

/** The smallest regions choose first, as they have the least choice. */
export function placeLabels(regions: readonly Territory[], ground: Ground): Label[] {
  const spots = spotsOf(regions, ground);
  const smallestFirst = regions
    .map((region, owner) => ({ region, options: optionsFor(region, owner, spots[owner] ?? [], ground) }))
    .sort((one, other) => one.options.length - other.options.length);

  const chosen = new Map<Territory, Option>();
  for (let round = 0; round < ROUNDS; round++) {
    for (const { region, options } of smallestFirst) {
      chosen.delete(region);
      chosen.set(region, bestOf(options, [...chosen.values()]));
    }
  }
  return regions.flatMap((region) => chosen.get(region)?.label ?? []);
}
