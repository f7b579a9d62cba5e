import type { Remark, Team } from '@annales/arena';
import type { BattleSummary } from '@annales/client';
import { remember, useRecalled } from '../../session/storage';
import { useBattle, useSeries } from '../queries';
import { useDraft } from './draft';

const TRIAL = 'arena.trial';
const SOURCE = 'arena.trial.source';

/** The draft's latest battle or series, through which errors in battle find their way back to their lines. */
export interface Trial {
  readonly kind: 'battle' | 'series';
  readonly id: string;
  /** The teams that the draft played. */
  readonly teams: readonly Team[];
}

export function recordTrial({ kind, id, teams }: Trial, source: string): void {
  remember(TRIAL, [kind, id, ...teams].join(' '));
  remember(SOURCE, source);
}

/** Nothing once the draft has changed, as its lines may have moved. */
export function useTrial(): Trial | undefined {
  const [kind, id, ...teams] = useRecalled(TRIAL)?.split(' ') ?? [];
  const tried = useRecalled(SOURCE);
  const { source } = useDraft();
  if (tried !== source || !id || (kind !== 'battle' && kind !== 'series')) return undefined;
  return { kind, id, teams: teams.filter((team) => team === 'red' || team === 'blue') };
}

/** The teams that the draft, as it now stands, played in a battle: its own trial, or one of its series. */
export function useOwnTeams({ id, seed }: BattleSummary): readonly Team[] {
  const trial = useTrial();
  const { data: series } = useSeries(trial?.kind === 'series' ? trial.id : undefined);
  const isOfSeries = series?.results.some((result) => result.seed === seed) ?? false;
  return trial && (trial.id === id || isOfSeries) ? trial.teams : [];
}

/** What the soldiers said in a trial, the rival's included. */
export function useTrialRemarks(trial: Trial | undefined): readonly Remark[] | undefined {
  const battle = useBattle(trial?.kind === 'battle' ? trial.id : undefined);
  const series = useSeries(trial?.kind === 'series' ? trial.id : undefined);
  return battle.data?.remarks ?? series.data?.errors;
}
