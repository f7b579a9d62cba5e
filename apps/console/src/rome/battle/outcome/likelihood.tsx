import { formatWhole } from '@annales/engine';
import type { BattleResult, Odds } from '@annales/rome';
import type { ReactElement } from 'react';
import { Refusal } from '../../../frame/states';
import { judgement } from '../../../inspector/chance';
import { LikelihoodGroup } from '../../../inspector/outcome';
import { chanceOf, RESULTS, timesOf } from '../odds/chance';
import { ResultOdds } from '../odds/result-odds';
import { useOdds } from '../odds/use-odds';
import type { BattleRecord } from '../record';

export function Likelihood({ record }: { readonly record: BattleRecord }): ReactElement {
  const { data: odds, error } = useOdds(record.battle);
  const { result } = record.ending;
  if (error) return <Refusal>{error.message}</Refusal>;
  return (
    <LikelihoodGroup>
      <ResultOdds battle={record.battle} odds={odds} banners={record.banners} />
      {odds ? (
        <p>
          <b>{judge(odds, result)}</b> The same armies came to this result in {chanceOf(odds, result)} of{' '}
          {formatWhole(odds.runs)} trials.
        </p>
      ) : (
        <p>Reckoning how likely this was…</p>
      )}
    </LikelihoodGroup>
  );
}

function judge(odds: Odds, result: BattleResult): string {
  const times = timesOf(odds, result);
  const isLikeliest = RESULTS.every((other) => timesOf(odds, other) <= times);
  return judgement(times / odds.runs, isLikeliest);
}
