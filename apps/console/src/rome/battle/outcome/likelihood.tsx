import { type BattleResult, formatWhole, type Odds } from '@annales/rome';
import type { ReactElement } from 'react';
import { Refusal } from '../../../frame/states';
import { chanceOf, RESULTS, timesOf } from '../odds/chance';
import { ResultOdds } from '../odds/result-odds';
import { useOdds } from '../odds/use-odds';
import type { BattleRecord } from '../record';
import styles from './outcome.module.css';

const UPSET_BELOW = 0.2;

export function Likelihood({ record }: { readonly record: BattleRecord }): ReactElement {
  const { data: odds, error } = useOdds(record.battle);
  const { result } = record.ending;
  if (error) return <Refusal>{error.message}</Refusal>;
  return (
    <div role="group" aria-label="How likely this was" className={styles.likelihood}>
      <ResultOdds battle={record.battle} odds={odds} banners={record.banners} />
      {odds ? (
        <p>
          <b>{judge(odds, result)}</b> The same armies came to this result in {chanceOf(odds, result)} of{' '}
          {formatWhole(odds.runs)} trials.
        </p>
      ) : (
        <p>Reckoning how likely this was…</p>
      )}
    </div>
  );
}

function judge(odds: Odds, result: BattleResult): string {
  const times = timesOf(odds, result);
  if (RESULTS.every((other) => timesOf(odds, other) <= times)) return 'The likeliest outcome.';
  return times / odds.runs < UPSET_BELOW ? 'Against the odds.' : 'No great surprise.';
}
