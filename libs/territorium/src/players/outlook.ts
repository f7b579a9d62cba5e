import type { Move } from '@annales/engine';
import type { Colour } from '../content/colours';
import type { Land, OwnLand, SeenLand } from '../fog/land';
import { landsOf, type WarView } from '../fog/view';
import { Geography, type Place } from '../war/geography';
import type { March, TerritoriumCommand } from '../war/messages';

export type Order = Move<TerritoriumCommand>;

export interface Post extends OwnLand {
  readonly place: Place;
}

export interface Enemy extends SeenLand {
  readonly place: Place;
  readonly owner: Colour;
}

/** What the active side knows, arranged for making plans. */
export class Outlook {
  readonly geography: Geography;
  readonly lands: readonly Land[];
  /** Its territories that have yet to take an option. */
  readonly idle: Post[] = [];

  constructor(readonly view: WarView) {
    this.geography = Geography.of(view.map);
    this.lands = landsOf(view, view.active);
    this.lands.forEach((land, place) => {
      if (land.kind === 'own' && land.taken === null) this.idle.push({ ...land, place });
    });
  }

  isOwn(place: Place): boolean {
    return this.lands[place]?.kind === 'own';
  }

  isInland(place: Place): boolean {
    return this.geography.neighboursOf(place).every((next) => this.isOwn(next));
  }

  enemiesBeside(place: Place): Enemy[] {
    const enemies: Enemy[] = [];
    for (const next of this.geography.neighboursOf(place)) {
      const land = this.lands[next];
      if (land?.kind === 'seen' && land.owner) enemies.push({ ...land, owner: land.owner, place: next });
    }
    return enemies;
  }

  emptyBeside(place: Place): Place[] {
    return this.geography.neighboursOf(place).filter((next) => {
      const land = this.lands[next];
      return land?.kind === 'seen' && land.owner === null;
    });
  }

  /** The largest enemy army next door, leaving aside the one that is about to be attacked. */
  threatTo(place: Place, except?: Place): number {
    const others = this.enemiesBeside(place).filter((enemy) => enemy.place !== except);
    return Math.max(0, ...others.map(({ units }) => units));
  }

  placesWhere(fits: (land: Land) => boolean): Place[] {
    return this.lands.flatMap((land, place) => (fits(land) ? [place] : []));
  }

  nameOf(place: Place): string {
    return this.geography.at(place).name;
  }

  march(from: Place, to: Place, units: number): March {
    return { from: this.geography.at(from).id, to: this.geography.at(to).id, units };
  }
}
