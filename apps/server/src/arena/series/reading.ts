import { type BattleResult, byTeam, type Remark, tallyOf, winRate } from '@annales/arena';
import type { SeriesDetail, SeriesSummary, WorkStatus } from '@annales/client';
import type { EntityManager } from 'typeorm';
import type { User } from '../../accounts/tokens';
import type { LineUp } from '../battles/line-up';
import { notFound, requireOwn } from '../owners';

export const SERIES_KEPT = 20;

interface Row extends Omit<LineUp, 'fighters'> {
  readonly id: string;
  readonly status: WorkStatus;
  readonly failure: string | null;
  readonly battles: number;
  readonly results: readonly BattleResult[];
  readonly errors: readonly Remark[];
  readonly startedAt: Date;
}

/** With its own copy of the sources, which later saves and deletions leave alone. */
export type StoredSeries = Row & LineUp;

const COLUMNS =
  'id, status, failure, labels, settings, seed, battles, results, errors, started_at AS "startedAt"';

export async function listSeries(manager: EntityManager, user: User): Promise<SeriesSummary[]> {
  const select = `SELECT ${COLUMNS} FROM arena_series WHERE owner_id = $1 ORDER BY number DESC LIMIT ${SERIES_KEPT}`;
  return (await manager.query<Row[]>(select, [user.id])).map(summaryOf);
}

export async function viewSeries(manager: EntityManager, user: User, id: string): Promise<SeriesDetail> {
  const series = await ownSeries(manager, user, id);
  return { ...summaryOf(series), results: series.results, errors: series.errors };
}

export async function ownSeries(manager: EntityManager, user: User, id: string): Promise<StoredSeries> {
  await requireOwn(manager, user, 'series', id);
  const series = await findSeries(manager, id);
  if (!series) throw notFound('series');
  return series;
}

export async function findSeries(manager: EntityManager, id: string): Promise<StoredSeries | undefined> {
  const select = `SELECT ${COLUMNS}, fighters FROM arena_series WHERE id = $1`;
  return (await manager.query<StoredSeries[]>(select, [id]))[0];
}

function summaryOf({
  id,
  status,
  failure,
  labels,
  settings,
  seed,
  battles,
  results,
  startedAt,
}: Row): SeriesSummary {
  const { battles: fought, ...tally } = tallyOf(results);
  const wins = { red: tally.redWins, blue: tally.blueWins };
  return {
    id,
    status,
    failure,
    fighters: labels,
    settings,
    seed,
    battles,
    fought,
    ...tally,
    winRates: byTeam((team) => winRate(wins[team], fought)),
    startedAt: startedAt.toISOString(),
  };
}
