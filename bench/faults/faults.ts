import { setTimeout as sleep } from 'node:timers/promises';
import type { Site } from './site';

export interface Scene {
  readonly site: Site;
  /** Which of the two nodes, where that matters. */
  readonly place: number;
  readonly lastsMs: number;
  /** Gives a command at each node, and fails unless it gets a 503 whose detail matches. */
  readonly expectRefusal: (detail: RegExp) => Promise<void>;
}

/** How PostgreSQL says that a transaction, or a group of commands, is committed. */
const COMMITTED = /COMMIT\0|INSERT 0 [1-9]\d*\0Z.{4}I/s;
/** socket.io's acknowledgement of a command. */
const ACKNOWLEDGED = /43\d+\[\{"version":/;
const CUTS_IN_A_FAULT = 5;

/** A real disk cannot be filled without root, so appends are made to fail with the error that one gives. */
const FILL_THE_DISK = `
  CREATE FUNCTION full_disk() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE disk_full; END $$;
  CREATE TRIGGER full_disk BEFORE INSERT ON events EXECUTE FUNCTION full_disk()`;

const END_EVERY_SESSION = `
  SELECT pg_terminate_backend(pid) FROM pg_stat_activity
  WHERE datname = current_database() AND pid <> pg_backend_pid()`;

export const FAULTS: Readonly<Record<string, (scene: Scene) => Promise<void>>> = {
  'a node is killed': ({ site, place, lastsMs }) => site.restartNode(place, 'SIGKILL', lastsMs),

  'a node is stopped': ({ site, place, lastsMs }) => site.restartNode(place, 'SIGTERM', lastsMs),

  async 'PostgreSQL is killed'({ site, lastsMs, expectRefusal }) {
    await site.cluster.crash();
    await expectRefusal(/cannot reach/);
    await sleep(lastsMs);
    await site.cluster.start();
  },

  async "the database's disk is full"({ site, lastsMs, expectRefusal }) {
    await site.sql(FILL_THE_DISK);
    await expectRefusal(/disk/);
    await sleep(lastsMs);
    await site.sql('DROP FUNCTION full_disk CASCADE');
  },

  async 'every database connection is ended'({ site }) {
    await site.sql(END_EVERY_SESSION);
  },

  async 'database connections are cut between a commit and its reply'({ site }) {
    for (let cuts = 0; cuts < CUTS_IN_A_FAULT; cuts++) await site.line.swallow(COMMITTED);
  },

  async 'sockets are dropped between a commit and its acknowledgement'({ site }) {
    for (let cuts = 0; cuts < CUTS_IN_A_FAULT; cuts++) await site.door.swallow(ACKNOWLEDGED);
  },
};
