import type { Cause } from '@annales/engine';
import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('streams')
export class StreamRecord {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') game!: string;
  @Column('text') secret!: string;
}

@Entity('events')
export class EventRecord {
  @PrimaryColumn('uuid', { name: 'stream_id' }) streamId!: string;
  @PrimaryColumn('integer') version!: number;
  @Column('text') type!: string;
  @Column('json') data!: object;
  @Column('integer') schema!: number;
  @Column('json', { nullable: true }) cause!: Cause | null;
  @Column('text') hash!: string;
  @Column('timestamptz', { name: 'recorded_at' }) recordedAt!: Date;
}

@Entity('commands')
export class CommandRecord {
  @PrimaryColumn('uuid', { name: 'stream_id' }) streamId!: string;
  @PrimaryColumn('uuid') id!: string;
  @Column('text') digest!: string;
  @Column('json') reply!: object;
}
