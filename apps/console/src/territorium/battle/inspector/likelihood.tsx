import { formatWhole } from '@annales/engine';
import { ODDS_RUNS, type Rules } from '@annales/territorium';
import type { ReactElement } from 'react';
import { judgement } from '../../../inspector/chance';
import { OddsBar } from '../../../inspector/odds-bar';
import { LikelihoodGroup } from '../../../inspector/outcome';
import { prospectsOf } from '../prospects';
import type { BattleRecord } from '../record';
import { useOdds } from '../use-odds';
import { bannerOf } from './banner';

interface LikelihoodProps {
  readonly rules: Rules;
  readonly record: BattleRecord;
}

export function Likelihood({ rules, record: { battle, ending } }: LikelihoodProps): ReactElement {
  const { conquest } = useOdds(rules, battle);
  const [invader, defender] = [bannerOf(battle.invader), bannerOf(battle.defender)];
  const prospects = prospectsOf(
    conquest,
    { label: `${invader.name} conquers`, colour: invader.colour },
    { label: `${defender.name} holds`, colour: defender.colour },
  );
  const wasHeld = ending?.result === 'repelled';
  const share = wasHeld ? 1 - conquest : conquest;
  const trials = `${prospects[wasHeld ? 1 : 0]?.chance} of ${formatWhole(ODDS_RUNS)} trials`;
  return (
    <LikelihoodGroup>
      <OddsBar prospects={prospects} />
      {ending && ending.result !== 'retreated' ? (
        <p>
          <b>{judgement(share, share >= 1 / 2)}</b> Fighting to the end, the same armies came to this result
          in {trials}.
        </p>
      ) : (
        <p>
          Fighting to the end from the start, {invader.name} conquered in {trials}.
        </p>
      )}
    </LikelihoodGroup>
  );
}
