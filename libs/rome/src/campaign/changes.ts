import { type Campaign, type Faction, factionOf, type Province, provinceOf, type Unit } from './campaign';

export function changeProvince(
  campaign: Campaign,
  id: string,
  change: (province: Province) => Partial<Province>,
): Campaign {
  const province = provinceOf(campaign, id);
  return { ...campaign, provinces: { ...campaign.provinces, [id]: { ...province, ...change(province) } } };
}

export function changeFaction(
  campaign: Campaign,
  id: string,
  change: (faction: Faction) => Partial<Faction>,
): Campaign {
  const faction = factionOf(campaign, id);
  return { ...campaign, factions: { ...campaign.factions, [id]: { ...faction, ...change(faction) } } };
}

export function replaceProvinces(campaign: Campaign, provinces: readonly Province[]): Campaign {
  return provinces.length === 0
    ? campaign
    : { ...campaign, provinces: { ...campaign.provinces, ...byId(provinces) } };
}

export function removeUnits(campaign: Campaign, province: string, leaving: readonly Unit[]): Campaign {
  const ids = new Set(leaving.map(({ id }) => id));
  return changeProvince(campaign, province, ({ units }) => ({
    units: units.filter(({ id }) => !ids.has(id)),
  }));
}

export function addUnits(campaign: Campaign, province: string, arriving: readonly Unit[]): Campaign {
  return changeProvince(campaign, province, ({ units }) => ({ units: [...units, ...arriving] }));
}

export function replaceUnits(campaign: Campaign, province: string, changed: readonly Unit[]): Campaign {
  const replacements = byId(changed);
  return changeProvince(campaign, province, ({ units }) => ({
    units: units.map((unit) => replacements[unit.id] ?? unit),
  }));
}

export function byId<Item extends { readonly id: string }>(items: readonly Item[]): Record<string, Item> {
  return Object.fromEntries(items.map((item) => [item.id, item]));
}
