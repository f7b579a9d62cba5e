import {
  type Attributes,
  type Battle,
  battleFrom,
  type ByTeam,
  byTeam,
  fieldFrom,
  luckFrom,
  type Mind,
  mindOf,
  type Settings,
  type SoldierClass,
} from '@annales/arena';

export interface Entrant {
  readonly soldier: SoldierClass;
  readonly attributes: Attributes;
}

export interface Duel {
  readonly battle: Battle;
  readonly minds: ByTeam<Mind>;
}

export function duelOf(entrants: ByTeam<Entrant>, settings: Settings, seed: string): Duel {
  const battle = battleFrom(seed, entrants, { field: fieldFrom(seed, settings) });
  const minds = byTeam((team) => mindOf(battle, () => entrants[team].soldier, luckFrom(seed, team)));
  return { battle, minds };
}
