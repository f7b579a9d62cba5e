import type { GameDetail, Stretch } from '@annales/client';
import { type Campaign, factionName, type RomeCommand, type RomeEvent, yearOf } from '@annales/rome';
import { type ReactElement, useMemo } from 'react';
import { Loading } from '../../frame/states';
import type { TableProps } from '../../game-entry';
import { mySides } from '../../menu/game-digest';
import { Unopened } from '../../play/game-screen';
import { useHeld } from '../../play/use-held';
import { useLog } from '../../play/use-log';
import { useOrders } from '../../play/use-orders';
import { BattleDialog } from '../battle';
import { entriesOf } from '../chronicle/entries';
import { RECENT_YEARS } from '../chronicle/reading';
import { InterludeDialog } from '../interludes/interlude-dialog';
import { Ledger } from '../ledger/ledger';
import { CampaignBoard } from './campaign-board';
import { battleToShow, interludeOf, viewpointOf } from './interludes';
import { TableContext } from './table';
import { usePlace } from './use-place';
import { useSeen } from './use-seen';

export function CampaignScreen({ game }: TableProps): ReactElement {
  const { data: log, error, refetch } = useLog<RomeEvent>(game.id, RECENT_YEARS);
  if (log) return <CampaignTable latest={game} log={log} />;
  return error ? <Unopened error={error} onRetry={() => void refetch()} /> : <Loading />;
}

interface CampaignTableProps {
  readonly latest: GameDetail;
  readonly log: Stretch<RomeEvent>;
}

function CampaignTable({ latest, log }: CampaignTableProps): ReactElement {
  const mine = mySides(latest);
  const [seen, see] = useSeen(latest.id, latest.view as Campaign);
  const battle = battleToShow(log.events, mine, seen);

  // The board waits for the events that explain it, and does not give away the end of a battle being shown.
  const game = useHeld(latest, battle !== undefined || log.through < latest.version);
  const campaign = game.view as Campaign;
  const entries = useMemo(() => {
    const events = log.events.filter(({ version }) => version <= game.version);
    return entriesOf(events, campaign.content);
  }, [log.events, game.version, campaign.content]);

  const faction = viewpointOf(campaign, mine);
  const inCommand = mine.includes(faction) && game.waitingOn.includes(faction);
  const orders = useOrders<RomeCommand>(game, faction);
  const place = usePlace(campaign);
  const interlude = interludeOf(campaign, mine, seen);

  function overlay(): ReactElement | undefined {
    if (battle)
      return <BattleDialog key={battle} gameId={game.id} battle={battle} onClose={() => see({ battle })} />;
    if (place.ledger) return <Ledger tab={place.ledger} />;
    return interlude && <InterludeDialog interlude={interlude} seen={seen} onSee={see} />;
  }

  return (
    <TableContext value={{ game, campaign, faction, inCommand, entries, orders, place }}>
      <title>{`${factionName(campaign.content, faction)}, ${yearOf(campaign.turn)} · Annales`}</title>
      <CampaignBoard
        briefed={seen.briefed === game.phase}
        onBriefed={(briefed) => see({ briefed: briefed ? game.phase : undefined })}
      />
      {overlay()}
    </TableContext>
  );
}
