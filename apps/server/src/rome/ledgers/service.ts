import type { Projection } from '@annales/event-store';
import { type Campaign, rome, type RomeEvent } from '@annales/rome';
import { type Occasion, serviceEntriesOf, type ServiceEntry } from '@annales/rome/veterans';
import { Column, Entity, type EntityManager, PrimaryColumn } from 'typeorm';

@Entity('rome_service')
class ServiceRecord implements ServiceEntry {
  @PrimaryColumn('uuid', { name: 'stream_id' }) streamId!: string;
  @PrimaryColumn('text') unit!: string;
  @PrimaryColumn('integer') version!: number;
  @Column('integer') turn!: number;
  @Column('text') occasion!: Occasion;
  @Column('text') province!: string;
  @Column('integer', { nullable: true }) battle!: number | null;
  @Column('json') soldiers!: ServiceEntry['soldiers'];
}

/** The books of a Veterans campaign's squads. Other campaigns write nothing in it. */
export const service: Projection<Campaign, RomeEvent> = {
  name: 'rome-service',
  game: rome.id,
  table: ServiceRecord,
  rowsOf: ({ commands }) => commands.flatMap(serviceEntriesOf),
};

export function findBook(manager: EntityManager, streamId: string, unit: string): Promise<ServiceEntry[]> {
  return manager.query(
    `SELECT unit, version, turn, occasion, province, battle, soldiers
    FROM rome_service WHERE stream_id = $1 AND unit = $2 ORDER BY version`,
    [streamId, unit],
  );
}
