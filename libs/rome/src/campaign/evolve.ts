import { rulesOf } from '../battle/resolvers';
import { unitTypeOf } from '../content/content';
import { type Campaign, provinceOf, provincesOf, type Unit } from './campaign';
import {
  addUnits,
  byId,
  changeFaction,
  changeProvince,
  removeUnits,
  replaceProvinces,
  replaceUnits,
} from './changes';
import type { DataOf, RomeEvent } from './events';

export function evolve(campaign: Campaign | undefined, event: RomeEvent): Campaign {
  const after = evolveOrdinary(campaign, event);
  return rulesOf(after).evolve(after, event);
}

function evolveOrdinary(campaign: Campaign | undefined, { type, data }: RomeEvent): Campaign {
  if (type === 'CampaignStarted') return started(data);
  if (!campaign) throw new RangeError(`A campaign cannot begin with ${type}.`);
  switch (type) {
    case 'TurnStarted':
      return turnStarted(campaign, data);
    case 'TurnEnded':
      return { ...campaign, conqueredThisTurn: [] };
    case 'TaxSet':
      return changeProvince(campaign, data.province, () => ({ tax: data.level }));
    case 'EveryTaxSet':
      return everyTaxSet(campaign, data);
    case 'WealthChanged':
      return wealthChanged(campaign, data);
    case 'TaxCollected':
      return changeGold(campaign, data.faction, data.gold);
    case 'TrainingStarted':
      return trainingStarted(campaign, data);
    case 'TrainingCancelled':
      return freeSlot(campaign, data.province, data.training.id);
    case 'UnitTrained':
      return addUnits(freeSlot(campaign, data.province, data.unit.id), data.province, [data.unit]);
    case 'UnitsDisbanded':
      return removeUnits(campaign, data.province, data.units);
    case 'UnitsMarched':
      return addUnits(removeUnits(campaign, data.from, data.units), data.to, data.units);
    case 'MarchOrdered':
    case 'MarchHalted':
      return replaceUnits(campaign, data.province, data.units);
    case 'BattleBegan':
      return { ...campaign, battlesFought: data.battle };
    case 'BattleEnded':
      return battleEnded(campaign, data);
    case 'ProvinceConquered':
      return provinceConquered(campaign, data);
    case 'EaglesLost':
      return changeFaction(campaign, data.faction, ({ lostEagles }) => ({
        lostEagles: [...lostEagles, ...Array<string>(data.eagles).fill(data.province)],
      }));
    case 'EaglesRecovered':
      return changeFaction(campaign, data.faction, ({ lostEagles }) => ({
        lostEagles: lostEagles.filter((province) => province !== data.province),
      }));
    case 'RemnantDissolved':
      return remnantDissolved(campaign, data);
    case 'FactionEliminated':
      return { ...campaign, eliminated: [...campaign.eliminated, data.faction] };
    case 'CampaignWon':
      return { ...campaign, victory: data };
    case 'PlayedOn':
      return { ...campaign, playingOn: true };
    // The rest are a resolver's own, or a battle's working, which leaves all that lasts to its last event.
    default:
      return campaign;
  }
}

function started({
  content,
  start,
  resolver,
  goal,
  seats,
  factions,
  provinces,
}: DataOf<'CampaignStarted'>): Campaign {
  const [active] = seats;
  if (active === undefined) throw new RangeError('A campaign needs a seat.');
  return {
    content,
    start,
    resolver,
    goal,
    seats,
    turn: 1,
    active,
    factions: byId(factions),
    provinces: byId(provinces),
    eliminated: [],
    conqueredThisTurn: [],
    unitsRaised: provinces.flatMap(({ units }) => units).length,
    battlesFought: 0,
    victory: null,
    playingOn: false,
  };
}

function turnStarted(campaign: Campaign, { faction, turn }: DataOf<'TurnStarted'>): Campaign {
  const fullMovement = (unit: Unit): number => unitTypeOf(campaign.content, unit.type).movement;
  const rested = provincesOf(campaign, faction)
    .filter(({ units }) => units.some((unit) => unit.movement < fullMovement(unit)))
    .map((province) => ({
      ...province,
      units: province.units.map((unit) => ({ ...unit, movement: fullMovement(unit) })),
    }));
  return { ...replaceProvinces(campaign, rested), turn, active: faction };
}

function everyTaxSet(campaign: Campaign, { faction, level }: DataOf<'EveryTaxSet'>): Campaign {
  const taxed = provincesOf(campaign, faction).map((province) => ({ ...province, tax: level }));
  return replaceProvinces(campaign, taxed);
}

function wealthChanged(campaign: Campaign, { provinces }: DataOf<'WealthChanged'>): Campaign {
  const changed = provinces.map(({ id, wealth }) => ({ ...provinceOf(campaign, id), wealth }));
  return replaceProvinces(campaign, changed);
}

function changeGold(campaign: Campaign, faction: string, by: number): Campaign {
  return changeFaction(campaign, faction, ({ gold }) => ({ gold: gold + by }));
}

function trainingStarted(campaign: Campaign, data: DataOf<'TrainingStarted'>): Campaign {
  const paid = { ...changeGold(campaign, data.faction, -data.cost), unitsRaised: campaign.unitsRaised + 1 };
  return changeProvince(paid, data.province, ({ training }) => ({ training: [...training, data.training] }));
}

function freeSlot(campaign: Campaign, province: string, unit: string): Campaign {
  return changeProvince(campaign, province, ({ training }) => ({
    training: training.filter(({ id }) => id !== unit),
  }));
}

function battleEnded(
  campaign: Campaign,
  { from, province, attacker, defender }: DataOf<'BattleEnded'>,
): Campaign {
  const invaders = attacker.map(({ id, soldiers }) => ({ id, soldiers, movement: 0 }));
  const defenders = defender.map(({ id, soldiers }) => ({ id, soldiers }));
  return amendUnits(amendUnits(campaign, from, invaders), province, defenders);
}

/** A unit that is left with no soldiers is gone. */
function amendUnits(
  campaign: Campaign,
  province: string,
  amendments: readonly (Partial<Unit> & Pick<Unit, 'id'>)[],
): Campaign {
  const amendmentOf = byId(amendments);
  return changeProvince(campaign, province, ({ units }) => ({
    units: units.map((unit) => ({ ...unit, ...amendmentOf[unit.id] })).filter(({ soldiers }) => soldiers > 0),
  }));
}

function provinceConquered(campaign: Campaign, data: DataOf<'ProvinceConquered'>): Campaign {
  const { faction, province, from, units, tax } = data;
  const left = {
    ...removeUnits(campaign, from, units),
    conqueredThisTurn: [...campaign.conqueredThisTurn, province],
  };
  return changeProvince(left, province, () => ({ owner: faction, tax, units, training: [] }));
}

function remnantDissolved(
  campaign: Campaign,
  { province, unit, into }: DataOf<'RemnantDissolved'>,
): Campaign {
  return amendUnits(removeUnits(campaign, province, [unit]), province, into ? [into] : []);
}
