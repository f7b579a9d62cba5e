import type { DatabaseLocation } from '@annales/event-store';

export const SETTINGS = Symbol('settings');

export interface Settings {
  /** 0 takes any free port. */
  readonly port: number;
  readonly host: string;
  /** Where players reach the server, if not where it listens. */
  readonly publicUrl?: string;
  readonly database: DatabaseLocation;
  /** Commands a second from one user. 0 lifts the limit. */
  readonly rateLimit: number;
  /** Replaces the admin secret. */
  readonly newAdminSecret?: boolean;
}
