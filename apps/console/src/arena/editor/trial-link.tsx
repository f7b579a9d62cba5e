import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { Note } from '../../frame/section';
import { battlePath, seriesPath } from '../paths';
import { useSeries } from '../queries';
import { tellTally } from '../series/wording';
import { useTrial } from './trial';

/** The way back to how this very code last fared. */
export function TrialLink(): ReactElement | null {
  const trial = useTrial();
  const { data: series } = useSeries(trial?.kind === 'series' ? trial.id : undefined);
  if (!trial) return null;
  const to = trial.kind === 'battle' ? battlePath(trial.id) : seriesPath(trial.id);
  return (
    <Note>
      <Link to={to}>This code’s last {trial.kind}</Link>
      {series && `. ${tellTally(series)}`}
    </Note>
  );
}
