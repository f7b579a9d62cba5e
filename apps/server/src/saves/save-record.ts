import { Column, Entity, PrimaryColumn } from 'typeorm';

/** A name for a version. Its snapshot is in the store, which can always make that again from the events. */
@Entity('saves')
export class SaveRecord {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid', { name: 'game_id' }) gameId!: string;
  @Column('integer') version!: number;
  @Column('integer') turn!: number;
  @Column('text') name!: string;
  @Column('boolean') automatic!: boolean;
  @Column('timestamptz', { name: 'saved_at' }) savedAt!: Date;
}
