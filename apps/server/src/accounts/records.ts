import type { TokenInfo } from '@annales/client';
import { Column, Entity, PrimaryColumn } from 'typeorm';

/** A guest, until it has a username. */
@Entity('users')
export class UserRecord {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') name!: string;
  @Column('text', { nullable: true }) username!: string | null;
  @Column('text', { name: 'username_key', nullable: true }) usernameKey!: string | null;
  @Column('text', { name: 'password_hash', nullable: true }) passwordHash!: string | null;
  /** It has been deleted. The row stays, with nothing personal in it, so that its games stay whole. */
  @Column('boolean', { default: false }) departed!: boolean;
}

@Entity('tokens')
export class TokenRecord {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') hash!: string;
  @Column('uuid', { name: 'user_id' }) userId!: string;
  @Column('text') kind!: TokenInfo['kind'];
  @Column('text', { nullable: true }) name!: string | null;
  @Column('timestamptz', { name: 'expires_at' }) expiresAt!: Date;
  @Column('timestamptz', { name: 'created_at' }) createdAt!: Date;
}
