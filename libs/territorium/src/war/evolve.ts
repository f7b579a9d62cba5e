import type { Colour } from '../content/colours';
import { Geography } from './geography';
import type { Levy, TerritoriumEvent, TerritoriumEvents } from './messages';
import { type Holding, holdingAt, type War } from './war';

export function evolve(war: War | undefined, event: TerritoriumEvent): War {
  if (event.type === 'GameStarted') return opening(event.data);
  if (!war) throw new RangeError(`${event.type} came before the war began.`);
  switch (event.type) {
    case 'HomeSettled':
      return arrive(war, event.data.side, event.data.territory, event.data.units);
    case 'TurnBegan':
      return beginTurn(war, event.data);
    case 'UnitsTrained':
      return train(war, event.data.levies);
    case 'OptionSet': {
      const { territory, option } = event.data;
      return hold(war, territory, { ...held(war, territory), option, taken: option });
    }
    case 'UnitsMoved': {
      const { side, from, to, units } = event.data;
      return arrive(depart(war, from, units, 'move'), side, to, units);
    }
    case 'BattleBegan':
      return { ...depart(war, event.data.from, event.data.invaders, 'attack'), battle: event.data };
    case 'RoundFought':
      return takeLosses(war, event.data);
    case 'BattleEnded':
      return endBattle(war, event.data);
    case 'LandUncovered':
    case 'ChangesSighted':
      return note(war, event.data);
    case 'SideEliminated':
      return { ...war, eliminated: [...war.eliminated, event.data.side] };
    case 'GameWon':
      return { ...war, winner: event.data.side };
  }
}

function opening({ map, rules, seats }: TerritoriumEvents['GameStarted']): War {
  const [active] = seats;
  if (!active) throw new RangeError('A war needs players.');
  const blank = map.territories.map(() => null);
  const reports = Object.fromEntries(seats.map((side) => [side, blank]));
  const common = { map, rules, seats, turn: 1, active, eliminated: [], winner: null };
  return { ...common, holdings: blank, reports, battle: null };
}

function held(war: War, territory: string): Holding {
  const holding = holdingAt(war, territory);
  if (!holding) throw new RangeError(`Nobody holds "${territory}".`);
  return holding;
}

function hold(war: War, territory: string, holding: Holding | null): War {
  return { ...war, holdings: war.holdings.with(Geography.of(war.map).placeOf(territory), holding) };
}

function depart(war: War, territory: string, units: number, taken: 'move' | 'attack'): War {
  const holding = held(war, territory);
  const left = { ...holding, units: holding.units - units, ready: holding.ready - units, taken };
  return hold(war, territory, left.units > 0 ? left : null);
}

function arrive(war: War, side: Colour, territory: string, units: number): War {
  const holding = holdingAt(war, territory);
  if (holding?.owner === side) return hold(war, territory, { ...holding, units: holding.units + units });
  return hold(war, territory, { owner: side, units, ready: 0, option: 'train', taken: null });
}

function beginTurn(war: War, { side, turn }: TerritoriumEvents['TurnBegan']): War {
  const holdings = war.holdings.map((holding) =>
    holding?.owner === side ? { ...holding, ready: holding.units, taken: null } : holding,
  );
  return { ...war, holdings, turn, active: side };
}

function train(war: War, levies: readonly Levy[]): War {
  const geography = Geography.of(war.map);
  const holdings = [...war.holdings];
  for (const { territory, units } of levies) {
    const holding = held(war, territory);
    const total = holding.units + units;
    holdings[geography.placeOf(territory)] = { ...holding, units: total, ready: total };
  }
  return { ...war, holdings };
}

function takeLosses(war: War, { target, invaders, defenders }: TerritoriumEvents['RoundFought']): War {
  if (!war.battle) throw new RangeError('There is no battle.');
  const holding = held(war, target);
  const left = { ...holding, units: defenders, ready: Math.min(holding.ready, defenders) };
  return { ...hold(war, target, left), battle: { ...war.battle, invaders, defenders } };
}

function endBattle(war: War, ending: TerritoriumEvents['BattleEnded']): War {
  const { invader, from, target, result, survivors } = ending;
  return { ...arrive(war, invader, result === 'conquered' ? target : from, survivors), battle: null };
}

function note(war: War, { side, sightings }: TerritoriumEvents['ChangesSighted']): War {
  if (sightings.length === 0) return war;
  const geography = Geography.of(war.map);
  const reports = [...(war.reports[side] ?? [])];
  for (const { territory, ...report } of sightings) reports[geography.placeOf(territory)] = report;
  return { ...war, reports: { ...war.reports, [side]: reports } };
}
