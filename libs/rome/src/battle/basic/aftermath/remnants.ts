import { type Campaign, provinceOf, type Unit } from '../../../campaign/campaign';
import type { Course } from '../../../campaign/course';
import type { RomeEvent } from '../../../campaign/events';
import type { Invasion } from '../../../campaign/rules';
import { type Content, unitTypeOf } from '../../../content/content';

/** A unit under one part in this many of its full size is a remnant. */
const PARTS = 5;

export function isRemnant(content: Content, { type, soldiers }: Pick<Unit, 'type' | 'soldiers'>): boolean {
  return soldiers * PARTS < unitTypeOf(content, type).soldiers;
}

/** Casualties are a share of the target, and round to nothing on a handful of men: left alone, they would never die. */
export function dissolveRemnants(course: Course, { from, target, ending }: Invasion): void {
  if (!ending) return;
  for (const province of [from, target.id]) {
    let event = dissolveSmallest(course.campaign, province);
    while (event) {
      course.add(event);
      event = dissolveSmallest(course.campaign, province);
    }
  }
}

/** It joins the weakest unit of its type, as far as that has room. The rest go home. */
function dissolveSmallest(campaign: Campaign, province: string): RomeEvent | undefined {
  const { owner: faction, units } = provinceOf(campaign, province);
  const fullSize = ({ type }: Unit): number => unitTypeOf(campaign.content, type).soldiers;
  const weakestFirst = units.toSorted((a, b) => a.soldiers - b.soldiers);
  const unit = weakestFirst.find((candidate) => isRemnant(campaign.content, candidate));
  if (!unit) return undefined;

  const host = weakestFirst.find(
    (other) => other !== unit && other.type === unit.type && other.soldiers < fullSize(unit),
  );
  const into = host && { id: host.id, soldiers: Math.min(fullSize(host), host.soldiers + unit.soldiers) };
  return { type: 'RemnantDissolved', data: { faction, province, unit, ...(into && { into }) } };
}
