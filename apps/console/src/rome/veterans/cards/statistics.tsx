import { capitalised } from '@annales/engine';
import type { Campaign } from '@annales/rome';
import { advancesOf, SQUAD_STATISTICS, squadStatisticsOf } from '@annales/rome/veterans';
import type { ReactElement } from 'react';
import { Unseen } from '../../../frame/visually-hidden';
import { formatStatistic } from '../wording';
import styles from './squad-card.module.css';

interface StatisticsProps {
  readonly campaign: Campaign;
  readonly faction: string;
  readonly type: string;
}

/** The five figures of a unit type, with a mark on those that an advance has raised. */
export function Statistics({ campaign, faction, type }: StatisticsProps): ReactElement {
  const statistics = squadStatisticsOf(campaign, faction, type);
  const raised = advancesOf(campaign, faction, type).flatMap(({ improves }) => improves);
  return (
    <span className={styles.statistics}>
      {SQUAD_STATISTICS.map((name) => (
        <span key={name}>
          {capitalised(name)}{' '}
          <b data-raised={raised.includes(name) || undefined}>{formatStatistic(statistics[name])}</b>
          {raised.includes(name) && <Unseen> with advances</Unseen>}
        </span>
      ))}
    </span>
  );
}
