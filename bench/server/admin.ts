import { AdminApi, type Round } from '@annales/client';
import { setTimeout as sleep } from 'node:timers/promises';
import { issueAdminSecret } from '../../apps/server/src/admin/access/admin-secret';
import { withStore } from './tables';

const POLL_MS = 200;

export async function adminAt(serverUrl: string, databaseUrl: string): Promise<AdminApi> {
  const secret = await withStore(databaseUrl, ({ manager }) => issueAdminSecret(manager, true));
  return new AdminApi(serverUrl, secret ?? '');
}

/** Resolves to the round's report once it has ended, or to nothing if `isWanted` turns false first. */
export async function makeRound(
  admin: AdminApi,
  work: 'check' | 'rebuild',
  isWanted = (): boolean => true,
): Promise<Round | undefined> {
  await admin.start(work);
  while (isWanted()) {
    await sleep(POLL_MS);
    const round = (await admin.upkeep())[work];
    if (round?.endedAt) return round;
  }
  return undefined;
}
