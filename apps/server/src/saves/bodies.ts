import { NameField, Optional, TextField } from '../input/fields';

export class SaveBody {
  @NameField('What the list of saves shows') readonly name!: string;
}

export class SavesQuery {
  @Optional() @TextField('List only the saves of this game') readonly gameId?: string;
}
