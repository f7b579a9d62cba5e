import type { EventFilter } from '@annales/client';
import { Matches } from 'class-validator';
import { ChoiceField, DigitsField, Optional, TextField } from '../../input/fields';

export const LAST_VERSION = 2 ** 31 - 1;

const CURSOR = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}\.\d{1,9}$/;

export class AdminEventsQuery implements EventFilter {
  @Optional()
  @TextField('Only this game: its id, or the first eight characters of it')
  readonly gameId?: string;
  @Optional() @TextField('Only types that hold this text, in any case') readonly type?: string;
  @Optional() @TextField('Only what the commands of this side, or of `host`, led to') readonly actor?: string;
  @Optional() @DigitsField(0, LAST_VERSION, 'The lowest version') readonly from?: string;
  @Optional() @DigitsField(0, LAST_VERSION, 'The highest version') readonly to?: string;
  @Optional()
  @ChoiceField(['true'], 'Only the first event of each command that rolled dice')
  readonly rolled?: string;
  @Optional()
  @TextField('The `next` of the page before')
  @Matches(CURSOR, { message: 'before must be the "next" of an earlier page' })
  readonly before?: string;
}
