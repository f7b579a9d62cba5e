import type { NewMessage } from '@annales/client';
import { DigitsField, Optional, TypedField, UuidField, VersionField } from '../input/fields';
import { MESSAGE } from '../input/text';

export class MessageBody implements NewMessage {
  @UuidField('Sending it again repeats the reply, and not the message') readonly messageId!: string;
  @TypedField(MESSAGE, 'Plain text, in any script') readonly text!: string;
}

export class MessagesQuery {
  @Optional()
  @DigitsField(0, Number.MAX_SAFE_INTEGER, 'The last number that you have; 0 if left out')
  readonly after?: string;
}

export class ReadBody {
  @VersionField('The number of the last message that you have read') readonly through!: number;
}
