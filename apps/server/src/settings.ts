import type { DatabaseLocation } from '@annales/event-store';

export const SETTINGS = Symbol('settings');

export interface Settings {
  /** 0 takes any free port. */
  readonly port: number;
  readonly host: string;
  /** Where players reach the server, if not where it listens. */
  readonly publicUrl?: string;
  readonly database: DatabaseLocation;
  /** Commands a second from one user. 0 lifts every rate limit. */
  readonly rateLimit: number;
  /** How many proxies stand in front of the server, and so how much of X-Forwarded-For is true. */
  readonly trustProxy?: number;
  /** How many games are held in memory. */
  readonly cachedGames?: number;
  /** Replaces the admin secret. */
  readonly newAdminSecret?: boolean;
}

export function cachedGames(settings: Settings): number {
  return settings.cachedGames ?? 2000;
}
