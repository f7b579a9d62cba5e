import { createHash, randomBytes } from 'node:crypto';
import type { EntityManager } from 'typeorm';

const SECRET_BYTES = 24;

/** Resolves to the secret only if it is new: its hash alone is kept. */
export async function issueAdminSecret(
  manager: EntityManager,
  replace: boolean,
): Promise<string | undefined> {
  const secret = randomBytes(SECRET_BYTES).toString('hex');
  const written = await manager.query<unknown[]>(
    `INSERT INTO admin_secret (hash) VALUES ($1)
     ON CONFLICT (only_row) DO UPDATE SET hash = $1 WHERE $2::boolean RETURNING only_row`,
    [hashOf(secret), replace],
  );
  return written.length === 1 ? secret : undefined;
}

export async function isAdminSecret(manager: EntityManager, text: string): Promise<boolean> {
  const found = await manager.query<unknown[]>('SELECT 1 FROM admin_secret WHERE hash = $1', [hashOf(text)]);
  return found.length === 1;
}

function hashOf(secret: string): string {
  return createHash('sha256').update(secret).digest('hex');
}
