import type { PoolClient } from 'pg';
import type { EntityManager } from 'typeorm';

/** A plan that suits a small table is ruinous once it has grown, and PostgreSQL may take a minute to notice. */
const REPLAN_MS = 3000;

const plannedAt = new WeakMap<PoolClient, number>();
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
    await discardOldPlans(connection);
    return (await connection.query({ name: nameOf(text), text, values })).rows as Row[];
  } finally {
    await runner.release();
  }
}

async function discardOldPlans(connection: PoolClient): Promise<void> {
  const now = performance.now();
  if (now - (plannedAt.get(connection) ?? -Infinity) < REPLAN_MS) return;
  plannedAt.set(connection, now);
  await connection.query('DISCARD PLANS');
}

function nameOf(text: string): string {
  const name = names.get(text) ?? `annales ${names.size}`;
  names.set(text, name);
  return name;
}
