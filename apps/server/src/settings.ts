import type { DatabaseLocation } from '@annales/event-store';

/** A class, so that it can be injected. */
export abstract class Settings {
  /** 0 takes any free port. */
  abstract readonly port: number;
  abstract readonly host: string;
  /** Where players reach the server, if not where it listens. */
  abstract readonly publicUrl?: string;
  abstract readonly database: DatabaseLocation;
  /** Commands a second from one user. 0 lifts the limit. */
  abstract readonly rateLimit: number;
}
