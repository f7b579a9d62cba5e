import { EventStore } from '@annales/event-store';
import { HttpStatus } from '@nestjs/common';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { isUUID } from 'class-validator';
import { UserRecord } from '../accounts/records';
import type { User } from '../accounts/tokens';
import { ProblemError } from '../problems/problem';

const MUTE = 'INSERT INTO mutes (muted_id, user_id) VALUES ($1, $2) ON CONFLICT DO NOTHING';
const UNMUTE = 'DELETE FROM mutes WHERE muted_id = $1 AND user_id = $2';

/** The muted player is not told, and nothing that they say is lost: unmuting shows it. */
export class Mute extends Command<void> {
  constructor(
    readonly user: User,
    readonly playerId: string,
    readonly muted: boolean,
  ) {
    super();
  }
}

@CommandHandler(Mute)
export class MuteHandler implements ICommandHandler<Mute> {
  constructor(private readonly store: EventStore) {}

  async execute({ user, playerId, muted }: Mute): Promise<void> {
    const { manager } = this.store;
    const isAnother = isUUID(playerId, 'loose') && playerId.toLowerCase() !== user.id;
    if (!isAnother || !(await manager.existsBy(UserRecord, { id: playerId }))) {
      throw new ProblemError(HttpStatus.NOT_FOUND, 'player-not-found', 'No other player has this id.');
    }
    await manager.query(muted ? MUTE : UNMUTE, [playerId, user.id]);
  }
}
