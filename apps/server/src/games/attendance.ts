import { Injectable } from '@nestjs/common';
import { EventBus } from '@nestjs/cqrs';
import { LRUCache } from 'lru-cache';
import { GameAttended } from './news';

const VISIT_MS = 30_000;

/** Which games somebody is following on this node. */
@Injectable()
export class Attendance {
  private readonly watchers = new Map<string, number>();
  private readonly visited = new LRUCache<string, true>({ ttl: VISIT_MS, ttlAutopurge: true });

  constructor(private readonly events: EventBus) {}

  get gameIds(): string[] {
    return [...this.watchers.keys(), ...this.visited.keys()];
  }

  has(gameId: string): boolean {
    return this.watchers.has(gameId) || this.visited.has(gameId);
  }

  /** Counts for half a minute. */
  visit(gameId: string): void {
    this.admit(gameId, () => this.visited.set(gameId, true));
  }

  arrive(gameId: string): void {
    this.admit(gameId, () => this.watchers.set(gameId, (this.watchers.get(gameId) ?? 0) + 1));
  }

  depart(gameId: string): void {
    const left = (this.watchers.get(gameId) ?? 0) - 1;
    if (left > 0) this.watchers.set(gameId, left);
    else this.watchers.delete(gameId);
  }

  private admit(gameId: string, note: () => unknown): void {
    const wasAttended = this.has(gameId);
    note();
    if (!wasAttended) this.events.publish(new GameAttended(gameId));
  }
}
