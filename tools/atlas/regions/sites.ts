import type { Point } from '@annales/atlas';
import type { LonLat } from '../definition';
import type { Grid } from '../geometry/grid';
import type { Site, Territory } from '../table/table';
import { TableError } from '../table/table-error';

interface Divided {
  readonly regions: readonly Territory[];
  readonly owners: Grid;
  readonly spotOf: (place: LonLat) => Point;
}

type Located<Given> = Omit<Given, 'at' | 'line'> & { at: Point };

/** Carries sites to the plate, and refuses one that falls outside its region. */
export function locate<Given extends Site>(
  sites: readonly Given[],
  { regions, owners, spotOf }: Divided,
): Located<Given>[] {
  return sites.map(({ at: place, line, ...site }) => {
    const at = spotOf(place);
    const holder = regions[owners.under(at)];
    if (holder?.id === site.region) return { ...site, at };
    throw new TableError(
      `${place.join()} lies in ${holder?.name ?? 'no region'}, not in ${site.region}.`,
      line,
    );
  });
}
