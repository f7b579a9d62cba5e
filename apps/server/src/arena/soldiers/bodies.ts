import type { NewSoldier } from '@annales/client';
import { NameField } from '../../input/fields';
import { SourceBody } from '../fighters/bodies';

export class NewSoldierBody extends SourceBody implements NewSoldier {
  @NameField('What to call it') readonly name!: string;
}

export class SoldierNameBody {
  @NameField('Its new name') readonly name!: string;
}
