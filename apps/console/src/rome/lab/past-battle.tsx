import { scenarioOf } from '@annales/rome/scenario';
import type { ReactElement } from 'react';
import { Navigate, useParams } from 'react-router';
import { BattlePage } from '../battle/battle-page';
import { LAB_PATH } from '../battle/routes';
import { BY_REPORT, fragmentOf } from './link';

/** Turns a campaign's battle into a link to the lab, which anyone can then follow. */
export function PastBattle(): ReactElement {
  const { gameId = '' } = useParams();
  const path = `${LAB_PATH}?from=${encodeURIComponent(gameId)}`;
  return (
    <BattlePage>
      {({ record }) => {
        const caveat = record.withheld ? `&${BY_REPORT}` : '';
        return <Navigate replace to={path + caveat + fragmentOf({ scenario: scenarioOf(record.battle) })} />;
      }}
    </BattlePage>
  );
}
