import type { CommandRequest } from '@annales/client';
import { ObjectField, Optional, TextField, UuidField, VersionField } from '../input/fields';

export class CommandBody implements CommandRequest {
  @UuidField('Sending it again repeats the reply, and not the command') readonly commandId!: string;
  @TextField('Which of your seats gives the command') readonly side!: string;
  @TextField("One of the game's commands") readonly type!: string;
  @ObjectField('The fields of that command') readonly data!: object;
  @Optional() @TextField('Refuse the command unless the game is in this phase') readonly phase?: string;
  @Optional()
  @VersionField('Refuse the command unless the game is at this version')
  readonly expectedVersion?: number;
}
