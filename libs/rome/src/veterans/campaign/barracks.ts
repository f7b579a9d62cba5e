import { accept, bestOf, type Decision, formatWhole, refuse } from '@annales/engine';
import { type Campaign, factionOf, type Province, provincesOf } from '../../campaign/campaign';
import type { RomeEvent } from '../../campaign/events';
import { ownProvince } from '../../campaign/named';
import { provinceName } from '../../content/content';
import { isServing, RECRUIT, SQUAD_SIZE } from '../squads/soldier';
import { veteransContentOf } from './content';
import type { VeteransOrders } from './messages';
import { hasBarracks, isResting, squadOf } from './state';

export function buildBarracks(
  campaign: Campaign,
  faction: string,
  { province }: VeteransOrders['BuildBarracks'],
): Decision<RomeEvent> {
  const site = ownProvince(campaign, faction, province);
  if (!site.ok) return site;
  if (hasBarracks(campaign, province)) {
    return refuse('has-barracks', `${provinceName(campaign.content, province)} already has a barracks.`);
  }
  const cost = veteransContentOf(campaign.content).barracksCost;
  const { gold } = factionOf(campaign, faction);
  if (gold < cost) {
    return refuse(
      'not-enough-gold',
      `A barracks costs ${formatWhole(cost)} gold; you have ${formatWhole(gold)}.`,
    );
  }
  return accept({ type: 'BarracksBuilt', data: { faction, province, cost } });
}

/** Each barracks sends one private to the emptiest squad that has rested in its province. */
export function fillGaps(campaign: Campaign, faction: string): RomeEvent[] {
  return provincesOf(campaign, faction)
    .filter(({ id }) => hasBarracks(campaign, id))
    .flatMap((province) => fillOneGap(campaign, province));
}

function fillOneGap(campaign: Campaign, { id: province, owner: faction, units }: Province): RomeEvent[] {
  const wanting = units.filter((unit) => unit.soldiers < SQUAD_SIZE && isResting(campaign, unit));
  const unit = bestOf(wanting, ({ soldiers }) => -soldiers);
  if (!unit) return [];
  const squad = squadOf(campaign, unit);
  const place = squad.findIndex((soldier) => !isServing(soldier));
  const soldier = { number: 1 + Math.max(...squad.map(({ number }) => number)), ...RECRUIT };
  return [{ type: 'GapFilled', data: { faction, province, unit: unit.id, place, soldier } }];
}
