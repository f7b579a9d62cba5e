import type { Battle, BattleResult, Odds } from '@annales/rome';
import type { ReactElement } from 'react';
import { chanceOf, possibleResultsOf, timesOf } from './chance';
import styles from './odds.module.css';

type Keyed = Readonly<Record<BattleResult, string>>;

interface OddsBarProps {
  readonly battle: Battle;
  /** Until they come, the bar keeps their place. */
  readonly odds?: Odds;
  readonly labels: Keyed;
  readonly colours: Keyed;
}

export function OddsBar({ battle, odds, labels, colours }: OddsBarProps): ReactElement {
  const results = possibleResultsOf(battle);
  return (
    <div>
      <dl className={styles.chances}>
        {results.map((result) => (
          <div key={result}>
            <dt>{labels[result]}</dt>
            <dd>{odds ? chanceOf(odds, result) : '…'}</dd>
          </div>
        ))}
      </dl>
      <div aria-hidden className={styles.bar}>
        {results.map((result) => (
          <span
            key={result}
            className={styles[result]}
            style={{ flexGrow: odds ? timesOf(odds, result) : 0, backgroundColor: colours[result] }}
          />
        ))}
      </div>
    </div>
  );
}
