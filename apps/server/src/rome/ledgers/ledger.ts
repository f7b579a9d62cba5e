import type { Projection } from '@annales/event-store';
import type { Campaign, RomeEvent } from '@annales/rome';
import type { EntityManager } from 'typeorm';

/** A projection of a campaign, and the way to read it. */
export interface Ledger<Row> extends Projection<Campaign, RomeEvent> {
  read(manager: EntityManager, streamId: string): Promise<Row[]>;
}
