import type { NewBranch } from '@annales/client';
import { NamedSeatBody } from '../games/bodies';
import { ListField, Optional, VersionField } from '../input/fields';

export class BranchBody implements NewBranch {
  @VersionField('The branch starts at the last version up to this one that ends a command')
  readonly version!: number;

  @Optional()
  @ListField(NamedSeatBody, 'Every side, once. Without it, the same people and computers keep their seats')
  readonly seats?: NamedSeatBody[];
}
