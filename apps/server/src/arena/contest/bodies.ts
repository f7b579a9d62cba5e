import type { NewEntry } from '@annales/client';
import { NameField } from '../../input/fields';
import { ClassField } from '../fighters/bodies';

export class NewEntryBody implements NewEntry {
  @NameField('Shown to everyone, with your own') readonly name!: string;
  @ClassField('A copy is taken, and shown to nobody') readonly soldier!: NewEntry['soldier'];
}
