import type { GameEvent, RevealedEvent } from '@annales/engine';
import type { EventPage, EventsPush } from './protocol';

export interface Stretch<Event extends GameEvent = GameEvent> {
  readonly events: readonly RevealedEvent<Event>[];
  readonly through: number;
}

/** Pushes can be lost, repeated or reordered. A feed hands on each event once, in order, reading the log to fill a gap. */
export class Feed {
  private announced: number;
  private reading = false;

  constructor(
    private through: number,
    private readonly readLog: (after: number) => Promise<EventPage>,
    private readonly deliver: (stretch: Stretch) => void,
  ) {
    this.announced = through;
  }

  async receive(push: Omit<EventsPush, 'gameId'>): Promise<void> {
    this.announced = Math.max(this.announced, push.through);
    if (push.after <= this.through) this.advance(push);
    if (this.through < this.announced) await this.catchUp();
  }

  async catchUp(): Promise<void> {
    if (this.reading) return;
    this.reading = true;
    try {
      let more = true;
      while (more) {
        const announced = this.announced;
        const page = await this.readLog(this.through);
        this.advance(page);
        more = page.more || this.announced > Math.max(announced, this.through);
      }
    } finally {
      this.reading = false;
    }
  }

  private advance({ events, through }: Stretch): void {
    if (through <= this.through) return;
    const fresh = events.filter(({ version }) => version > this.through);
    this.through = through;
    this.deliver({ events: fresh, through });
  }
}
