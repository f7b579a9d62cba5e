import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('users')
export class UserRecord {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') name!: string;
}

@Entity('tokens')
export class TokenRecord {
  @PrimaryColumn('text') hash!: string;
  @Column('uuid', { name: 'user_id' }) userId!: string;
}
