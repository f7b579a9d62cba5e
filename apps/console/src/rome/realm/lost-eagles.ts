import { counted, listed } from '@annales/engine';
import { type Campaign, factionOf, moraleCostOf, provinceName } from '@annales/rome';

/** What a faction's lost eagles cost it and where they lie, if it has lost any. */
export function tellLostEagles(campaign: Campaign, faction: string): string | undefined {
  const { lostEagles } = factionOf(campaign, faction);
  if (lostEagles.length === 0) return undefined;
  const places = listed([...new Set(lostEagles)].map((province) => provinceName(campaign.content, province)));
  const loss = `With ${counted(lostEagles.length, 'eagle')} lost, all your troops have ${moraleCostOf(lostEagles.length)} less morale.`;
  return `${loss} Your next conquest of ${places} restores it.`;
}
