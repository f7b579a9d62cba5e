import type { NewSeries } from '@annales/client';
import { Optional, RangeField } from '../../input/fields';
import { NewBattleBody } from '../battles/bodies';

export const USUAL_BATTLES = 100;
const MOST_BATTLES = 200;

export class NewSeriesBody extends NewBattleBody implements NewSeries {
  @Optional() @RangeField(1, MOST_BATTLES, `${USUAL_BATTLES}, if left out`) readonly battles?: number;
}
