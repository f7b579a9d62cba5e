import type { PoolClient } from 'pg';
import type { EntityManager } from 'typeorm';

const names = new Map<string, string>();

/** For one of a fixed few statements that cost more to plan than to run: each connection keeps its plan. */
export async function runPrepared<Row extends object>(
  manager: EntityManager,
  text: string,
  values: unknown[],
): Promise<Row[]> {
  if (manager.queryRunner) return manager.query(text, values);
  const runner = manager.dataSource.createQueryRunner();
  try {
    const connection = (await runner.connect()) as PoolClient;
    return (await connection.query({ name: nameOf(text), text, values })).rows as Row[];
  } finally {
    await runner.release();
  }
}

function nameOf(text: string): string {
  const name = names.get(text) ?? `annales ${names.size}`;
  names.set(text, name);
  return name;
}
