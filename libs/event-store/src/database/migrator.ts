import { type EntityManager, MigrationExecutor } from 'typeorm';

export const MIGRATIONS_TABLE = 'migrations';

/** Changes the schema, as part of a transaction. */
export class Migrator {
  private constructor(private readonly executor: MigrationExecutor) {}

  /** The lock makes nodes that start together take turns, so that only the first finds work to do. */
  static async within(manager: EntityManager): Promise<Migrator> {
    await manager.query(`SELECT pg_advisory_xact_lock(hashtext('annales migrations'))`);
    return new Migrator(new MigrationExecutor(manager.dataSource, manager.queryRunner));
  }

  async applyAll(): Promise<void> {
    await this.executor.executePendingMigrations();
  }

  async applyOnly(names: readonly string[]): Promise<void> {
    for (const migration of await this.executor.getPendingMigrations()) {
      if (names.includes(migration.name)) await this.executor.executeMigration(migration);
    }
  }

  async undoAll(): Promise<void> {
    const applied = await this.executor.getExecutedMigrations();
    for (let left = applied.length; left > 0; left--) await this.executor.undoLastMigration();
  }
}

/** The names of the migrations that have been applied, oldest first. */
export async function appliedMigrations(manager: EntityManager): Promise<string[]> {
  const applied = await new MigrationExecutor(
    manager.dataSource,
    manager.queryRunner,
  ).getExecutedMigrations();
  return applied.map(({ name }) => name).reverse();
}
