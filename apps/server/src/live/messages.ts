import type { Problem, TournamentPush, WatchRequest } from '@annales/client';
import type { Type } from '@nestjs/common';
import { MessageBody } from '../chat/bodies';
import { CommandBody } from '../commands/command-body';
import { Optional, TextField, VersionField } from '../input/fields';
import { checkDepth, MOST_BYTES, tooLarge } from '../input/limits';
import { validated } from '../input/validated';
import { problemOf } from '../problems/problem';
import { SaveBody } from '../saves/bodies';

export class UnwatchMessage {
  @TextField('The game') readonly gameId!: string;
}

export class WatchMessage extends UnwatchMessage implements WatchRequest {
  @Optional() @VersionField('The last version that you have') readonly after?: number;
}

export class CommandMessage extends CommandBody {
  @TextField('The game') readonly gameId!: string;
}

export class SayMessage extends MessageBody {
  @TextField('The game') readonly gameId!: string;
  @TextField('`all`, or the id of another player') readonly room!: string;
}

export class SaveMessage extends SaveBody {
  @TextField('The game') readonly gameId!: string;
}

export class LoadMessage {
  @TextField('The save') readonly saveId!: string;
}

export class FollowMessage implements TournamentPush {
  @TextField('The tournament') readonly tournamentId!: string;
}

/** What to acknowledge a message with. Nest acknowledges nothing that throws, so this never does. */
export async function answer<Message extends object, Reply>(
  shape: Type<Message>,
  input: unknown,
  act: (message: Message) => Promise<Reply>,
): Promise<Reply | Problem> {
  try {
    checkDepth(input);
    if (Buffer.byteLength(JSON.stringify(input ?? null)) > MOST_BYTES) throw tooLarge();
    return await act(validated(shape, input));
  } catch (error) {
    return problemOf(error);
  }
}
