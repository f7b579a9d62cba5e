import { LONGEST_SEED, SETTINGS, type Settings } from '@annales/arena';
import type { FighterChoice, NewBattle } from '@annales/client';
import { Optional, RangeField, TextField } from '../../input/fields';
import { FighterField } from '../fighters/bodies';

function SettingField(name: keyof Settings, description: string): PropertyDecorator {
  const { least, usual, most } = SETTINGS[name];
  return RangeField(least, most, `${description}; usually ${usual}`);
}

export class NewBattleBody implements NewBattle {
  @Optional() @FighterField('`easy`, if left out') readonly red?: FighterChoice;
  @Optional() @FighterField('`medium`, if left out') readonly blue?: FighterChoice;
  @Optional() @SettingField('rows', 'Of the field') readonly rows?: number;
  @Optional() @SettingField('cols', 'Of the field') readonly cols?: number;
  @Optional() @SettingField('soldiers', 'In each army') readonly soldiers?: number;
  @Optional() @SettingField('obstacles', 'On the field') readonly obstacles?: number;
  @Optional()
  @TextField(`Up to ${LONGEST_SEED} characters, which settle the whole battle; drawn, if left out`)
  readonly seed?: string;
}
