import { type Checked, pass, refuse } from '@annales/engine';
import { provinceName } from '../content/content';
import { type Campaign, type Province, provinceOf, provincesOf, type Unit } from './campaign';

/** Units that stand together in one province. */
export interface Detachment {
  readonly province: Province;
  readonly units: readonly Unit[];
}

export function namedProvince(campaign: Campaign, id: string): Checked<Province> {
  return Object.hasOwn(campaign.provinces, id)
    ? pass(provinceOf(campaign, id))
    : refuse('unknown-province', `There is no province "${id}" on this map.`);
}

export function ownProvince(campaign: Campaign, faction: string, id: string): Checked<Province> {
  const province = namedProvince(campaign, id);
  if (!province.ok || province.value.owner === faction) return province;
  return refuse('not-your-province', `${provinceName(campaign.content, id)} is not yours.`);
}

export function ownDetachment(
  campaign: Campaign,
  faction: string,
  ids: readonly string[],
): Checked<Detachment> {
  const wanted = new Set(ids);
  if (wanted.size < ids.length) return refuse('unit-named-twice', 'Name each unit only once.');

  const detachments = provincesOf(campaign, faction)
    .map((province) => ({ province, units: province.units.filter(({ id }) => wanted.has(id)) }))
    .filter(({ units }) => units.length > 0);
  const found = new Set(detachments.flatMap(({ units }) => units.map(({ id }) => id)));
  const missing = ids.find((id) => !found.has(id));
  if (missing !== undefined) return refuse('not-your-unit', `You have no unit "${missing}".`);

  const [detachment, ...others] = detachments;
  if (!detachment) return refuse('no-units', 'Choose at least one unit.');
  if (others.length > 0)
    return refuse('units-apart', 'The units of one order must all stand in one province.');
  return pass(detachment);
}
