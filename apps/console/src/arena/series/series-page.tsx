import type { SeriesDetail } from '@annales/client';
import { counted } from '@annales/engine';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useParams } from 'react-router';
import { Button, ButtonLink } from '../../frame/button';
import { Section } from '../../frame/section';
import { Loading, Refusal } from '../../frame/states';
import { Progress } from '../../logs/progress';
import { readAgain } from '../../session/query-client';
import { Mishaps } from '../battle/mishaps';
import { useTrial } from '../editor/trial';
import { Leaf } from '../frame/leaf';
import { Missing } from '../frame/missing';
import { EDITOR_PATH } from '../paths';
import { arena, isUnderWay, useSeries } from '../queries';
import { matchName, tellSettings } from '../wording';
import { BattleGrid } from './battle-grid';
import styles from './series.module.css';
import { WinRates } from './win-rates';
import { tellTally } from './wording';

export function SeriesPage(): ReactElement {
  const { data: series, error, refetch } = useSeries(useParams().seriesId);
  if (series) return <Series series={series} trouble={error?.message} />;
  if (error) return <Missing noun="series" error={error} onRetry={() => void refetch()} />;
  return <Loading label="Counting the battles…" />;
}

function Series({
  series,
  trouble,
}: {
  readonly series: SeriesDetail;
  readonly trouble?: string;
}): ReactElement {
  const { id, fighters, settings, battles, results } = series;
  const trial = useTrial();
  const ownTeams = trial?.id === id ? trial.teams : [];
  return (
    <Leaf title={matchName(fighters)} subtitle={`${counted(battles, 'battle')} on ${tellSettings(settings)}`}>
      <div className={styles.summary}>
        <WinRates series={series} />
        {isUnderWay(series) && <UnderWay series={series} />}
        <Refusal>{series.failure ?? trouble}</Refusal>
        <div className={styles.foot}>
          <p role="status">{!isUnderWay(series) && tellTally(series)}</p>
          {ownTeams.length > 0 && <ButtonLink to={EDITOR_PATH}>Back to your code</ButtonLink>}
        </div>
      </div>
      <Mishaps violations={series.violations} remarks={series.errors} ownTeams={ownTeams} />
      {results.length > 0 && (
        <Section title="Who won each battle" level={2}>
          <BattleGrid results={results} open={(number) => arena.openSeriesBattle(id, number)} />
        </Section>
      )}
    </Leaf>
  );
}

function UnderWay({ series }: { readonly series: SeriesDetail }): ReactElement {
  const { id, status, fought, battles } = series;
  const stop = useMutation({
    mutationFn: () => arena.stopSeries(id),
    onSuccess: () => readAgain(['arena', 'series']),
  });
  return (
    <div>
      <div className={styles.underWay}>
        <Progress
          label={status === 'waiting' ? 'Waiting for its turn…' : 'Fighting…'}
          share={fought / battles}
        />
        <Button once disabled={stop.isPending} onClick={() => stop.mutate()}>
          Stop
        </Button>
      </div>
      <Refusal>{stop.error?.message}</Refusal>
    </div>
  );
}
