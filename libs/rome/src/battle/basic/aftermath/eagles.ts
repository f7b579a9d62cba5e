import { factionOf, provinceOf } from '../../../campaign/campaign';
import type { Course } from '../../../campaign/course';
import type { Invasion } from '../../../campaign/rules';
import { unitTypeOf } from '../../../content/content';
import { carriesEagle } from '../abilities/legionary-eagle';

/** A defending legion that is destroyed loses its eagle, until its owner next takes that province. */
export function settleEagles(course: Course, { faction, target }: Invasion): void {
  const { campaign } = course;
  const { id: province, owner, units } = provinceOf(campaign, target.id);
  const lost = target.units
    .filter(({ id }) => !units.some((survivor) => survivor.id === id))
    .filter(({ type }) => carriesEagle(unitTypeOf(campaign.content, type))).length;
  if (lost > 0) course.add({ type: 'EaglesLost', data: { faction: target.owner, province, eagles: lost } });

  const waiting = factionOf(campaign, faction).lostEagles.filter((place) => place === province).length;
  if (owner === faction && waiting > 0) {
    course.add({ type: 'EaglesRecovered', data: { faction, province, eagles: waiting } });
  }
}
