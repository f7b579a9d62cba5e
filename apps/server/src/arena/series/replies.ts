import { z } from 'zod';
import { TIME } from '../../http/replies';
import { FIELD_SETTINGS, FIGHTERS, forEachTeam, REMARKS, RESULT, VIOLATIONS } from '../battles/replies';
import { WORK } from '../work/replies';

const WIN_RATE = z
  .object({ rate: z.number(), low: z.number(), high: z.number(), margin: z.number() })
  .describe(
    'Shares from 0 to 1. `low` to `high` is the 95% Wilson interval, and `margin` is half its width.',
  );

const SERIES = WORK.extend({
  id: z.guid(),
  fighters: FIGHTERS,
  settings: FIELD_SETTINGS,
  seed: z.string(),
  battles: z.int(),
  fought: z.int(),
  redWins: z.int(),
  blueWins: z.int(),
  draws: z.int(),
  violations: VIOLATIONS,
  winRates: forEachTeam(WIN_RATE),
  startedAt: TIME,
});

export const ALL_SERIES = z.object({ series: z.array(SERIES) });

export const SERIES_DETAIL = SERIES.extend({
  results: z.array(RESULT),
  errors: REMARKS.describe('The first few different errors of each team'),
});
