import { accept, type Decision } from '@annales/engine';
import type { Campaign } from './campaign';
import type { RomeEvent } from './events';
import { evolve } from './evolve';

/** The events of a command so far, for a rule whose later steps depend on its earlier ones. */
export class Course {
  readonly events: RomeEvent[] = [];

  constructor(private current: Campaign) {}

  /** As the events so far have left it. */
  get campaign(): Campaign {
    return this.current;
  }

  add(...events: readonly RomeEvent[]): void {
    this.events.push(...events);
    this.current = events.reduce(evolve, this.current);
  }

  accept(): Decision<RomeEvent> {
    return accept(...this.events);
  }
}
