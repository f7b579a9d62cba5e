import { Injectable } from '@nestjs/common';
import { EventBus } from '@nestjs/cqrs';
import { GameAttended, PresenceChanged } from './news';

const VISIT_MS = 30_000;

/** Which games somebody is following on this node, and who. */
@Injectable()
export class Attendance {
  private readonly watchers = new Map<string, Set<string>>();
  private readonly visits = new Map<string, NodeJS.Timeout>();

  constructor(private readonly events: EventBus) {}

  get gameIds(): string[] {
    return [...new Set([...this.watchers.keys(), ...this.visits.keys()])];
  }

  has(gameId: string): boolean {
    return this.watchers.has(gameId) || this.visits.has(gameId);
  }

  /** The ids of the users who have a socket on the game. */
  watchersOf(gameId: string): ReadonlySet<string> {
    return this.watchers.get(gameId) ?? new Set();
  }

  /** A look at a game over HTTP counts as following it, for half a minute. */
  visit(gameId: string): void {
    const isFirst = !this.has(gameId);
    clearTimeout(this.visits.get(gameId));
    this.visits.set(gameId, setTimeout(() => this.visits.delete(gameId), VISIT_MS).unref());
    if (isFirst) this.events.publish(new GameAttended(gameId));
  }

  arrive(gameId: string, userId: string): void {
    const isFirst = !this.has(gameId);
    this.watchers.set(gameId, (this.watchers.get(gameId) ?? new Set<string>()).add(userId));
    if (isFirst) this.events.publish(new GameAttended(gameId));
    this.events.publish(new PresenceChanged(gameId));
  }

  depart(gameId: string, userId: string): void {
    const watchers = this.watchers.get(gameId);
    watchers?.delete(userId);
    if (watchers?.size === 0) this.watchers.delete(gameId);
    this.events.publish(new PresenceChanged(gameId));
  }
}
