import { formatWhole } from '@annales/engine';
import { battleOf, type Scenario } from '@annales/rome/scenario';
import { type ReactElement, useEffect, useMemo, useRef } from 'react';
import { Section } from '../../../inspector/section';
import { affordableRuns } from '../../battle/odds/runs';
import type { Trial } from '../link';
import { OneBattle } from './one-battle';
import styles from './results.module.css';
import { Spread } from './spread';

/** In engagements: up to about ten seconds' work. */
const BUDGET = 10_000_000;

interface ResultsProps {
  readonly scenario: Scenario;
  readonly trial: Trial;
  /** Whether the armies above are no longer those that fought. */
  readonly outdated: boolean;
  readonly watching: boolean;
  readonly onWatch: (watching: boolean) => void;
}

export function Results({ scenario, trial, outdated, watching, onWatch }: ResultsProps): ReactElement {
  const { seed } = trial;
  const battle = useMemo(() => battleOf(scenario), [scenario]);
  const runs = useMemo(() => affordableRuns(battle, trial.runs, BUDGET), [battle, trial.runs]);
  const top = useRef<HTMLDivElement>(null);
  const behindTheScreen = runs === 1 && watching;

  useEffect(() => {
    // A link to one engagement has scrolled there already.
    const marked = new URLSearchParams(location.search).has('engagement');
    if (!behindTheScreen && !marked) top.current?.scrollIntoView();
  }, [behindTheScreen]);

  return (
    <div ref={top} className={styles.results}>
      <Section title={runs === 1 ? 'One battle' : `${formatWhole(runs)} battles`}>
        <p className={styles.seed}>
          Seed <b>{seed}</b>. {outdated && <em>The armies have been changed since.</em>}
        </p>
        {runs < trial.runs && (
          <p className={styles.fewer}>
            Armies this large would take too long to fight {formatWhole(trial.runs)} times.
          </p>
        )}
        {runs === 1 ? (
          <OneBattle battle={battle} seed={seed} watching={watching} onWatch={onWatch} />
        ) : (
          <Spread battle={battle} runs={runs} seed={seed} />
        )}
      </Section>
    </div>
  );
}
