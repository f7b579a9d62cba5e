import { AdminApi, ProblemError, type Round } from '@annales/client';
import { setTimeout as sleep } from 'node:timers/promises';
import { issueAdminSecret } from '../../apps/server/src/admin/access/admin-secret';
import { withStore } from './tables';

const POLL_MS = 250;

export async function adminAt(serverUrl: string, databaseUrl: string): Promise<AdminApi> {
  const secret = await withStore(databaseUrl, ({ manager }) => issueAdminSecret(manager, true));
  return new AdminApi(serverUrl, secret ?? '');
}

/** Resolves to the report of the round in hand. */
export async function endOfRound(admin: AdminApi, work: 'check' | 'rebuild'): Promise<Round> {
  for (;;) {
    const round = (await patiently(() => admin.upkeep()))[work];
    if (round?.endedAt) return round;
    await sleep(POLL_MS);
  }
}

export async function patiently<Reply>(ask: () => Promise<Reply>): Promise<Reply> {
  for (;;) {
    try {
      return await ask();
    } catch (error) {
      if (!(error instanceof ProblemError && error.code === 'server-busy')) throw error;
      await sleep(POLL_MS);
    }
  }
}
