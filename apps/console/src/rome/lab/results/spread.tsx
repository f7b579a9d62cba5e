import { formatWhole } from '@annales/engine';
import { type Battle, BATTLE_SIDES, type Odds } from '@annales/rome';
import { useQuery } from '@tanstack/react-query';
import { memo, type ReactElement, useState } from 'react';
import { Button } from '../../../frame/button';
import { Empty, Loaded } from '../../../frame/states';
import { PLAIN_BANNERS } from '../../battle/banners';
import { Oddsmaker, type OddsRequest } from '../../battle/odds/oddsmaker';
import { ResultOdds } from '../../battle/odds/result-odds';
import { PRESENTATIONS } from '../../battle/presentations';
import { Histogram } from './histogram';
import styles from './results.module.css';

/** The lab has its own, so that a long trial never holds up the odds of one battle. */
const oddsmaker = new Oddsmaker();

export const Spread = memo(function Spread(request: OddsRequest): ReactElement {
  const [halted, setHalted] = useState(false);
  return halted ? (
    <Empty>
      The trial was called off.
      <Button autoFocus onClick={() => setHalted(false)}>
        Start again
      </Button>
    </Empty>
  ) : (
    <Reckoning request={request} onHalt={() => setHalted(true)} />
  );
});

interface ReckoningProps {
  readonly request: OddsRequest;
  readonly onHalt: () => void;
}

function Reckoning({ request, onHalt }: ReckoningProps): ReactElement {
  const query = useQuery({
    queryKey: ['trial', request],
    queryFn: ({ signal }) => oddsmaker.reckon(request, signal),
    staleTime: Infinity,
  });
  return (
    <>
      <Loaded query={query} label="The armies are fighting…">
        {(odds) => (
          <div className={styles.spread}>
            <div role="status" className={styles.tally}>
              <ResultOdds battle={request.battle} odds={odds} banners={PLAIN_BANNERS} />
              <p>{tallyOf(odds, request.battle)}</p>
            </div>
            {BATTLE_SIDES.map((side) => (
              <Histogram key={side} odds={odds} side={side} battle={request.battle} />
            ))}
          </div>
        )}
      </Loaded>
      {query.isPending && (
        <div className={styles.action}>
          <Button onClick={onHalt}>Cancel</Button>
        </div>
      )}
    </>
  );
}

function tallyOf({ attackerWins, draws, defenderWins, meanEngagements }: Odds, { resolver }: Battle): string {
  const { engagements } = PRESENTATIONS[resolver].wording;
  const mean = meanEngagements.toLocaleString('en', { minimumFractionDigits: 1, maximumFractionDigits: 1 });
  const wins = `The attackers won ${formatWhole(attackerWins)}, the defenders ${formatWhole(defenderWins)}`;
  return `${wins}, and neither ${formatWhole(draws)}. A battle took ${mean} ${engagements} on average.`;
}
