import { sightingsBetween } from '../fog/sightings';
import { evolve } from './evolve';
import type { TerritoriumEvent } from './messages';
import type { War } from './war';

/** The events of one command, and the war as they leave it so far. */
export class Course {
  readonly events: TerritoriumEvent[] = [];
  private reported: War;

  constructor(public war: War) {
    this.reported = war;
  }

  add(event: TerritoriumEvent): this {
    this.events.push(event);
    this.war = evolve(this.war, event);
    return this;
  }

  /** Tells each side what it can see of all that has happened since the last report. */
  report(): this {
    for (const event of sightingsBetween(this.reported, this.war)) this.add(event);
    this.reported = this.war;
    return this;
  }
}
