import type { BoardVerdict, TournamentStage } from '@annales/client';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Fixture } from './bracket';

@Entity('tournaments')
export class TournamentRecord {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid', { name: 'organiser_id' }) organiserId!: string;
  @Column('text') name!: string;
  @Column('text') game!: string;
  @Column('json') options!: object;
  @Column('integer') seats!: number;
  @Column('integer') size!: number;
  @Column('integer', { name: 'turn_seconds' }) turnSeconds!: number;
  @Column('integer', { name: 'turn_limit' }) turnLimit!: number;
  @Column('text') stage!: TournamentStage;
}

@Entity('tournament_boards')
export class BoardRecord implements Fixture {
  @PrimaryColumn('uuid', { name: 'tournament_id' }) tournamentId!: string;
  @PrimaryColumn('integer') round!: number;
  @PrimaryColumn('integer') number!: number;
  @Column('integer', { array: true }) seeds!: number[];
  /** Null until it is played, and for a bye. */
  @Column('uuid', { name: 'game_id', nullable: true }) gameId!: string | null;
  /** The seed that goes on. */
  @Column('integer', { nullable: true }) winner!: number | null;
  @Column('text', { nullable: true }) verdict!: BoardVerdict | null;
}
