import { Injectable } from '@nestjs/common';
import { EventBus } from '@nestjs/cqrs';
import { GameAttended } from './news';

const VISIT_MS = 30_000;

/** Which games somebody is following on this node. */
@Injectable()
export class Attendance {
  private readonly followers = new Map<string, number>();
  private readonly visits = new Map<string, NodeJS.Timeout>();

  constructor(private readonly events: EventBus) {}

  get gameIds(): string[] {
    return [...this.followers.keys()];
  }

  has(gameId: string): boolean {
    return this.followers.has(gameId);
  }

  /** A game's visitors count as one follower, who leaves half a minute after the last visit. */
  visit(gameId: string): void {
    if (!this.visits.has(gameId)) this.arrive(gameId);
    clearTimeout(this.visits.get(gameId));
    const leave = (): void => {
      this.visits.delete(gameId);
      this.depart(gameId);
    };
    this.visits.set(gameId, setTimeout(leave, VISIT_MS).unref());
  }

  arrive(gameId: string): void {
    const present = this.followers.get(gameId) ?? 0;
    this.followers.set(gameId, present + 1);
    if (present === 0) this.events.publish(new GameAttended(gameId));
  }

  depart(gameId: string): void {
    const left = (this.followers.get(gameId) ?? 0) - 1;
    if (left > 0) this.followers.set(gameId, left);
    else this.followers.delete(gameId);
  }
}
