import type { TournamentPush, WatchRequest } from '@annales/client';
import { MessageBody } from '../chat/bodies';
import { CommandBody } from '../commands/command-body';
import { Optional, TextField, VersionField } from '../input/fields';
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
