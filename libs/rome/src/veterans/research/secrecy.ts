import type { Viewer } from '@annales/engine';
import type { Army, Combatant } from '../../battle/battle';
import type { Campaign, Province, Unit } from '../../campaign/campaign';
import { byId } from '../../campaign/changes';
import type { DataOf, RomeEvent } from '../../campaign/events';
import { type Content, unitTypeOf } from '../../content/content';
import { baseStatisticsOf } from '../campaign/content';
import { type Research, veteransOf } from '../campaign/state';

// An advance shows in four places: the research itself, a unit's movement points, an army's statistics, and
// the duels that it fights. A rival is shown none of them, unless it fought in that battle.

/** A victory opens the books. Until then a log is secret even before any research, so no save falls back to turn 1. */
export function hasSecrets({ victory }: Campaign): boolean {
  return victory === null;
}

export function viewOf(campaign: Campaign, viewer: Viewer): Campaign {
  if (!hasSecrets(campaign)) return campaign;
  const veterans = veteransOf(campaign);
  const research = Object.entries(veterans.research).flatMap(([faction, whole]) => {
    if (viewer.includes(faction)) return [[faction, whole] as const];
    const known = knownTo(viewer, whole);
    return known.advances.length > 0 ? [[faction, known] as const] : [];
  });
  const provinces = Object.values(campaign.provinces).map((province) =>
    provinceSeenBy(campaign, province, viewer),
  );
  return {
    ...campaign,
    provinces: byId(provinces),
    veterans: { ...veterans, research: Object.fromEntries(research) },
  };
}

function knownTo(viewer: Viewer, { advances, metBy }: Research): Research {
  const meetings = Object.entries(metBy).filter(([rival]) => viewer.includes(rival));
  return {
    advances: advances.filter((advance) => meetings.some(([, met]) => met.includes(advance))),
    metBy: Object.fromEntries(meetings),
  };
}

export function provinceSeenBy(campaign: Campaign, province: Province, viewer: Viewer): Province {
  if (!hasSecrets(campaign) || viewer.includes(province.owner) || province.units.length === 0)
    return province;
  return { ...province, units: province.units.map((unit) => atUsualPace(campaign.content, unit)) };
}

function atUsualPace(content: Content, unit: Unit): Unit {
  const { movement } = unitTypeOf(content, unit.type);
  return movement === unit.movement ? unit : { ...unit, movement };
}

export function reveal(after: Campaign, event: RomeEvent, viewer: Viewer): RomeEvent | undefined {
  if (!hasSecrets(after)) return event;
  const isAmong = (...factions: (string | undefined)[]): boolean =>
    viewer.some((side) => factions.includes(side));
  switch (event.type) {
    case 'ResearchBegan':
    case 'AdvanceMade':
    case 'PacesSet':
      return isAmong(event.data.faction) ? event : undefined;
    case 'AdvancesMet':
      return isAmong(event.data.faction, event.data.by) ? event : undefined;
    case 'RoundFought':
      return isAmong(...event.data.factions) ? event : undefined;
    case 'BattleBegan':
      return isAmong(event.data.attacker.faction, event.data.defender.faction)
        ? event
        : { ...event, data: seenFromAfar(after.content, event.data) };
    case 'UnitsMarched':
    case 'MarchOrdered':
    case 'MarchHalted':
    case 'UnitsDisbanded':
      return isAmong(event.data.faction) ? event : withUsualPaces(after.content, event);
    default:
      return event;
  }
}

function withUsualPaces<Event extends { readonly data: { readonly units: readonly Unit[] } }>(
  content: Content,
  event: Event,
): Event {
  const units = event.data.units.map((unit) => atUsualPace(content, unit));
  return { ...event, data: { ...event.data, units } };
}

function seenFromAfar(content: Content, battle: DataOf<'BattleBegan'>): DataOf<'BattleBegan'> {
  const plainUnit = (unit: Combatant): Combatant => {
    if (!unit.veterans || unit.type === undefined) return unit;
    const statistics = baseStatisticsOf(content, unit.type);
    return { ...unit, veterans: { statistics, advances: [], squad: unit.veterans.squad } };
  };
  const plainArmy = (army: Army): Army => ({ ...army, units: army.units.map(plainUnit) });
  return { ...battle, attacker: plainArmy(battle.attacker), defender: plainArmy(battle.defender) };
}
