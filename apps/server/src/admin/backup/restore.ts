import 'reflect-metadata';
import { type Restoration, restoreBackup, type RestoreSummary } from '@annales/event-store';
import { HOSTED_GAMES } from '../../registry';
import { schemasFor } from '../../schemas';

export function restoreServer(
  asked: Pick<Restoration, 'path' | 'location' | 'overwrite'>,
): Promise<RestoreSummary> {
  return restoreBackup({ ...asked, schemas: schemasFor(HOSTED_GAMES), incidental: ['admin_secret'] });
}
