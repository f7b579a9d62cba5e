import type { LeaderboardRequest, Ordering } from '@annales/client';
import { Check, ChoiceField, DigitsField, Optional, TextField } from '../input/fields';
import { CURSOR } from './ladder';
import { LAST_VERSION } from './list-rated-games';
import { ORDERINGS } from './projection/ranks';

function faultInCursor(value: unknown, field: string): string | undefined {
  return typeof value === 'string' && CURSOR.test(value)
    ? undefined
    : `${field} must come from an earlier page`;
}

export class LeaderboardQuery implements LeaderboardRequest {
  @Optional() @ChoiceField(ORDERINGS, '`rating` if left out') readonly by?: Ordering;

  @Optional()
  @Check(faultInCursor)
  @TextField('The `next`, `previous` or `mine.from` of an earlier page; the top if left out')
  readonly from?: string;
}

export class RatedGamesQuery {
  @Optional() @DigitsField(1, LAST_VERSION, 'The `next` of the page before') readonly before?: string;
}
