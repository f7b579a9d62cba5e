import type { TreeGame } from '@annales/client';
import type { Outcome } from '@annales/engine';
import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('games')
export class GameRecord {
  /** Also the id of its stream. */
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid', { name: 'host_id' }) hostId!: string;
  @Column('text') invitation!: string;
  @Column('json') options!: object;
  @Column('text', { nullable: true }) name!: string | null;
  @Column('boolean') public!: boolean;
  @Column('boolean') spectators!: boolean;
  @Column('integer', { name: 'turn_seconds', nullable: true }) turnSeconds!: number | null;
  /** Counts the changes to its seats and settings, so that an order from a seat that has changed hands fails. */
  @Column('integer', { default: 0 }) revision!: number;
  @Column('text') kind!: TreeGame['kind'] | 'room';
  /** The game, and the moment in it, that this one was loaded or branched from. */
  @Column('uuid', { name: 'origin_id', nullable: true }) originId!: string | null;
  @Column('integer', { name: 'origin_version', nullable: true }) originVersion!: number | null;
  @Column('integer', { name: 'origin_turn', nullable: true }) originTurn!: number | null;
  @Column('uuid', { name: 'tournament_id', nullable: true }) tournamentId!: string | null;

  // The rest is written with every append, so that games can be listed without being opened.
  @Column('integer') version!: number;
  @Column('text') phase!: string;
  @Column('integer') turn!: number;
  @Column('text', { name: 'waiting_on', array: true }) waitingOn!: string[];
  @Column('json', { nullable: true }) outcome!: Outcome | null;
  @Column('boolean', { name: 'under_way', default: false }) underWay!: boolean;
  /** Only while a human is in play: other games go on only when somebody follows them. */
  @Column('boolean', { name: 'computer_to_play', default: false }) computerToPlay!: boolean;
  @Column('timestamptz', { nullable: true }) deadline!: Date | null;
  @Column('timestamptz', { name: 'clock_started_at', nullable: true }) clockStartedAt!: Date | null;
  /** The sides that have given no order since a deadline that they missed. */
  @Column('text', { array: true, default: '{}' }) missed!: string[];
  /** How many deadlines have passed since any person gave an order. */
  @Column('integer', { name: 'idle_deadlines', default: 0 }) idleDeadlines!: number;
  @Column('timestamptz', { name: 'played_at' }) playedAt!: Date;
}

/** A seat with neither a user nor a computer is open. */
@Entity('seats')
export class SeatRecord {
  @PrimaryColumn('uuid', { name: 'game_id' }) gameId!: string;
  /** In the order of play, from 0. */
  @PrimaryColumn('integer') place!: number;
  @Column('text') side!: string;
  @Column('uuid', { name: 'user_id', nullable: true }) userId!: string | null;
  @Column('text', { nullable: true }) computer!: string | null;
}
