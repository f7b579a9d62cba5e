import { DigitsField, Optional } from '../input/fields';

export class ReasonsQuery {
  @Optional()
  @DigitsField(0, Number.MAX_SAFE_INTEGER, 'Give those past this version; 0 if left out')
  readonly after?: string;

  @Optional()
  @DigitsField(0, Number.MAX_SAFE_INTEGER, 'Give those up to this version; the last if left out')
  readonly through?: string;
}
