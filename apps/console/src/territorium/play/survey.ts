import {
  type Armies,
  type Battle,
  type Colour,
  Geography,
  type Land,
  landsOf,
  mostToMarch,
  type OwnLand,
  type WarView,
} from '@annales/territorium';
import type { Route } from '../map';

export interface Strength {
  readonly territories: number;
  readonly units: number;
}

/** The map as one side knows it, ready to be asked about by a territory's id. */
export class Survey {
  readonly lands: readonly Land[];
  readonly ids: readonly string[];
  private readonly geography: Geography;
  /** Null unless the side is in it. */
  readonly battle: Battle | null;

  constructor(view: WarView, side: Colour | undefined) {
    this.lands = landsOf(view, side);
    this.ids = view.map.territories.map(({ id }) => id);
    this.geography = Geography.of(view.map);
    const { battle } = view;
    this.battle = battle && (!side || side === battle.invader || side === battle.defender) ? battle : null;
  }

  nameOf(id: string): string {
    return this.geography.nameOf(id);
  }

  neighboursOf(id: string): readonly string[] {
    return this.geography.at(this.geography.placeOf(id)).neighbours;
  }

  landAt(id: string): Land {
    return this.lands[this.geography.placeOf(id)] ?? { kind: 'unknown' };
  }

  ownAt(id: string): OwnLand | undefined {
    const land = this.landAt(id);
    return land.kind === 'own' ? land : undefined;
  }

  ownerOf(id: string): Colour | null {
    const land = this.landAt(id);
    return land.kind === 'unknown' ? null : land.owner;
  }

  get own(): string[] {
    return this.ids.filter((id) => this.ownAt(id));
  }

  /** As far as is known: what was seen earlier counts as it was then. */
  strengthOf(side: Colour): Strength {
    const held = this.lands.flatMap((land) => (land.kind !== 'unknown' && land.owner === side ? [land] : []));
    const afield = this.battle?.invader === side ? this.battle.invaders : 0;
    return { territories: held.length, units: held.reduce((sum, { units }) => sum + units, afield) };
  }

  kindOfMarch(to: string): Route['kind'] {
    return this.ownAt(to) || this.ownerOf(to) === null ? 'move' : 'attack';
  }

  /** Where a territory may still send units in this turn. */
  targetsFrom(id: string): Map<string, Route['kind']> {
    const source = this.ownAt(id);
    if (source?.taken !== null) return new Map();
    const marches = this.neighboursOf(id).map((to) => [to, this.kindOfMarch(to)] as const);
    return new Map(marches.filter(([, kind]) => mostToMarch(source, kind === 'attack') > 0));
  }

  /** Those that could march out of the realm without being given up, the strongest first. */
  get front(): string[] {
    const spare = (id: string): number => {
      const land = this.ownAt(id);
      return land?.taken === null ? mostToMarch(land, true) : 0;
    };
    return this.ids
      .filter((id) => spare(id) > 0 && this.neighboursOf(id).some((next) => !this.ownAt(next)))
      .sort((one, other) => spare(other) - spare(one));
  }

  /** None unless an enemy holds the target. */
  armiesAt(target: string, invader: Colour, invaders: number): Armies | undefined {
    const land = this.landAt(target);
    if (land.kind !== 'seen' || land.owner === null) return undefined;
    return { invader, invaders, defender: land.owner, defenders: land.units, fortified: land.fortified };
  }
}
