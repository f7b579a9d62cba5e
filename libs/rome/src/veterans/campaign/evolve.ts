import {
  type Campaign,
  provinceOf,
  provincesOf,
  type Unit,
  withoutDestination,
} from '../../campaign/campaign';
import {
  addUnits,
  byId,
  changeFaction,
  changeProvince,
  removeUnits,
  replaceProvinces,
} from '../../campaign/changes';
import type { DataOf, RomeEvent } from '../../campaign/events';
import { FULL_ENDURANCE, isServing, type Soldier } from '../squads/soldier';
import { veteransContentOf } from './content';
import { AT_THE_START, type Research, researchOf, squadOf, type Veterans, veteransOf } from './state';

export function evolveVeterans(campaign: Campaign, { type, data }: RomeEvent): Campaign {
  switch (type) {
    case 'CampaignStarted':
      return { ...campaign, veterans: AT_THE_START };
    case 'TurnStarted':
      return enduranceReturned(campaign);
    case 'UnitsMarched':
    case 'ProvinceConquered':
      return stir(campaign, idsOf(data.units));
    case 'UnitsDisbanded':
      return strikeOff(campaign, idsOf(data.units));
    case 'BattleEnded':
      return battleEnded(campaign, data);
    case 'SquadsFellBack':
      return fellBack(campaign, data);
    case 'SquadsCaptured':
      return strikeOff(removeUnits(campaign, data.province, unitsNamed(campaign, data)), data.squads);
    case 'SquadsRested':
      return rested(campaign, data);
    case 'GapFilled':
      return gapFilled(campaign, data);
    case 'PacesSet':
      return pacesSet(campaign, data);
    case 'BarracksBuilt':
      return barracksBuilt(campaign, data);
    case 'ResearchBegan':
      return changeResearch(campaign, data.faction, (research) => ({
        ...research,
        study: { advance: data.advance, readyOn: data.readyOn },
      }));
    case 'AdvanceMade':
      return changeResearch(campaign, data.faction, ({ advances, metBy }) => ({
        advances: inTreeOrder(campaign, [...advances, data.advance]),
        metBy,
      }));
    case 'AdvancesMet':
      return advancesMet(campaign, data);
    default:
      return campaign;
  }
}

function change(campaign: Campaign, changed: (veterans: Veterans) => Partial<Veterans>): Campaign {
  const veterans = veteransOf(campaign);
  return { ...campaign, veterans: { ...veterans, ...changed(veterans) } };
}

function idsOf(units: readonly { readonly id: string }[]): string[] {
  return units.map(({ id }) => id);
}

function unitsNamed(campaign: Campaign, { province, squads }: DataOf<'SquadsCaptured'>): Unit[] {
  return provinceOf(campaign, province).units.filter(({ id }) => squads.includes(id));
}

function stir(campaign: Campaign, units: readonly string[]): Campaign {
  return change(campaign, ({ stirred }) => ({ stirred: [...new Set([...stirred, ...units])] }));
}

function strikeOff(campaign: Campaign, units: readonly string[]): Campaign {
  if (units.length === 0) return campaign;
  const gone = new Set(units);
  return change(campaign, ({ squads, stirred }) => ({
    squads: Object.fromEntries(Object.entries(squads).filter(([id]) => !gone.has(id))),
    stirred: stirred.filter((id) => !gone.has(id)),
  }));
}

function replaceSquads(
  campaign: Campaign,
  changed: readonly { readonly id: string; readonly squad?: readonly Soldier[] }[],
): Campaign {
  if (changed.length === 0) return campaign;
  const entries = changed.flatMap(({ id, squad }) => (squad ? [[id, squad] as const] : []));
  return change(campaign, ({ squads }) => ({ squads: { ...squads, ...Object.fromEntries(entries) } }));
}

function enduranceReturned(campaign: Campaign): Campaign {
  const isTired = ({ endurance }: Soldier): boolean => endurance < FULL_ENDURANCE;
  const refreshed = veteransOf(campaign)
    .stirred.filter((id) => squadOf(campaign, { id }).some(isTired))
    .map((id) => ({
      id,
      squad: squadOf(campaign, { id }).map((soldier) => ({ ...soldier, endurance: FULL_ENDURANCE })),
    }));
  return replaceSquads(campaign, refreshed);
}

function battleEnded(campaign: Campaign, { attacker, defender }: DataOf<'BattleEnded'>): Campaign {
  const units = [...attacker, ...defender];
  const destroyed = units.filter(({ soldiers }) => soldiers === 0);
  return strikeOff(stir(replaceSquads(campaign, units), idsOf(units)), idsOf(destroyed));
}

function fellBack(campaign: Campaign, data: DataOf<'SquadsFellBack'>): Campaign {
  const units = unitsNamed(campaign, data);
  return addUnits(removeUnits(campaign, data.province, units), data.to, units.map(withoutDestination));
}

function rested(campaign: Campaign, { faction, squads }: DataOf<'SquadsRested'>): Campaign {
  const own = new Set(provincesOf(campaign, faction).flatMap(({ units }) => idsOf(units)));
  return change(replaceSquads(campaign, squads), ({ stirred }) => ({
    stirred: stirred.filter((id) => !own.has(id)),
  }));
}

function gapFilled(
  campaign: Campaign,
  { province, unit: id, place, soldier }: DataOf<'GapFilled'>,
): Campaign {
  const squad = squadOf(campaign, { id }).with(place, soldier);
  const soldiers = squad.filter(isServing).length;
  return changeProvince(replaceSquads(campaign, [{ id, squad }]), province, ({ units }) => ({
    units: units.map((unit) => (unit.id === id ? { ...unit, soldiers } : unit)),
  }));
}

function pacesSet(campaign: Campaign, { faction, paces }: DataOf<'PacesSet'>): Campaign {
  const paceOf = byId(paces);
  const changed = provincesOf(campaign, faction)
    .filter(({ units }) => units.some(({ id }) => id in paceOf))
    .map((province) => ({
      ...province,
      units: province.units.map((unit) => ({ ...unit, ...paceOf[unit.id] })),
    }));
  return replaceProvinces(campaign, changed);
}

function barracksBuilt(campaign: Campaign, { faction, province, cost }: DataOf<'BarracksBuilt'>): Campaign {
  const paid = changeFaction(campaign, faction, ({ gold }) => ({ gold: gold - cost }));
  return change(paid, ({ barracks }) => ({ barracks: [...barracks, province] }));
}

function changeResearch(
  campaign: Campaign,
  faction: string,
  changed: (research: Research) => Research,
): Campaign {
  return change(campaign, ({ research }) => ({
    research: { ...research, [faction]: changed(researchOf(campaign, faction)) },
  }));
}

function inTreeOrder({ content }: Campaign, advances: readonly string[]): string[] {
  return idsOf(veteransContentOf(content).advances).filter((id) => advances.includes(id));
}

/** To a rival who folds only what it is shown, this is also the first news of the advances themselves. */
function advancesMet(campaign: Campaign, { faction, by, advances }: DataOf<'AdvancesMet'>): Campaign {
  return changeResearch(campaign, faction, (research) => ({
    ...research,
    advances: inTreeOrder(campaign, [...research.advances, ...advances]),
    metBy: { ...research.metBy, [by]: inTreeOrder(campaign, [...(research.metBy[by] ?? []), ...advances]) },
  }));
}
