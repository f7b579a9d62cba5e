import { TEAMS } from '@annales/arena';
import type { SeriesSummary } from '@annales/client';
import type { ReactElement } from 'react';
import odds from '../../inspector/odds.module.css';
import { TEAM_LOOKS } from '../field/looks';
import { Shield } from '../field/shield';
import { fighterName, percent } from '../wording';
import styles from './series.module.css';

export function WinRates({ series }: { readonly series: SeriesSummary }): ReactElement {
  const { fighters, winRates, fought, redWins, blueWins, draws } = series;
  return (
    <div>
      <div className={styles.rates}>
        {TEAMS.map((team) => {
          const { rate, margin, low, high } = winRates[team];
          return (
            <div key={team} role="group" aria-label={`${TEAM_LOOKS[team].name}’s win rate`}>
              <Shield team={team} size={44} />
              <bdi>{fighterName(fighters[team])}</bdi>
              <p className={styles.rate}>
                <strong>{fought > 0 ? percent(rate) : '–'}</strong> {fought > 0 && `± ${percent(margin)}`}
              </p>
              <small>
                {fought > 0 ? `95% sure: from ${percent(low)} to ${percent(high)}` : 'No result yet'}
              </small>
            </div>
          );
        })}
      </div>
      <div aria-hidden className={odds.bar}>
        <span style={{ flexGrow: redWins, backgroundColor: TEAM_LOOKS.red.colour }} />
        <span style={{ flexGrow: draws, backgroundColor: 'var(--rule)' }} />
        <span style={{ flexGrow: blueWins, backgroundColor: TEAM_LOOKS.blue.colour }} />
      </div>
    </div>
  );
}
