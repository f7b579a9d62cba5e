import type { EntityManager } from 'typeorm';

/** Runs a statement that the events' trigger would refuse. */
export function tamper(manager: EntityManager, statement: string) {
  return manager.query(`
    ALTER TABLE events DISABLE TRIGGER append_only;
    ${statement};
    ALTER TABLE events ENABLE ALWAYS TRIGGER append_only`);
}
