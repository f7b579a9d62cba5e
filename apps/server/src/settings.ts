import type { DatabaseLocation } from '@annales/event-store';

export const SETTINGS = Symbol('settings');

/** A `web` node serves players, and a `worker` does what nobody is waiting on a reply for. */
export type Role = 'web' | 'worker' | 'all';

export type LogLevel = 'error' | 'warn' | 'info' | 'debug';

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
  readonly role?: Role;
  readonly logLevel?: LogLevel;
  /** Replaces the admin secret. */
  readonly newAdminSecret?: boolean;
}

export function cachedGames(settings: Settings): number {
  return settings.cachedGames ?? 2000;
}

export function isWeb({ role }: Pick<Settings, 'role'>): boolean {
  return role !== 'worker';
}

export function isWorker({ role }: Pick<Settings, 'role'>): boolean {
  return role !== 'web';
}
