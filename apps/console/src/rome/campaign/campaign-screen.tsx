import type { GameDetail, Stretch } from '@annales/client';
import {
  type Campaign,
  factionName,
  rome,
  type RomeCommand,
  type RomeEvent,
  seatsInPlay,
  yearOf,
} from '@annales/rome';
import { type ReactElement, useMemo, useState } from 'react';
import { Loading } from '../../frame/states';
import { TabTitle } from '../../frame/tab-title';
import type { TableProps } from '../../game-entry';
import { mySides } from '../../menu/game-digest';
import { isOnline, othersSides } from '../../online/standing';
import { Unopened } from '../../play/game-screen';
import { useLog } from '../../play/use-log';
import { type Undo, useOrders } from '../../play/use-orders';
import { BattleDialog } from '../battle';
import { RECENT_YEARS } from '../chronicle/reading';
import { useRecentEntries } from '../chronicle/use-recent-entries';
import { raceOf } from '../goal/race';
import { InterludeDialog } from '../interludes/interlude-dialog';
import { Ledger } from '../ledger/ledger';
import { kitOf } from '../resolvers/kit-of';
import { useScene } from '../rivals/use-scene';
import { CampaignBoard } from './campaign-board';
import { battleToShow, interludeOf, turnName, viewpointOf } from './interludes';
import { TableContext } from './table';
import { useOthersTurns } from './use-others-turns';
import { usePlace } from './use-place';
import { useSeen } from './use-seen';

export function CampaignScreen({ game }: TableProps): ReactElement {
  const { data: log, error, refetch } = useLog<RomeEvent>(game.id, RECENT_YEARS);
  // Taking or giving up a seat is a fresh start: what the faction did under another hand is no news.
  if (log) return <CampaignTable key={mySides(game).join()} game={game} log={log} />;
  return error ? <Unopened error={error} onRetry={() => void refetch()} /> : <Loading />;
}

interface CampaignTableProps {
  readonly game: GameDetail;
  readonly log: Stretch<RomeEvent>;
}

function CampaignTable({ game, log }: CampaignTableProps): ReactElement {
  const mine = mySides(game);
  const [seen, see] = useSeen(game.id, game.view as Campaign);
  // Online, earlier battles may have been seen on another device, and the clock may be running.
  const [foughtBefore] = useState(isOnline(game) ? (game.view as Campaign).battlesFought : 0);
  const lastBattle = Math.max(seen.battle, foughtBefore);
  const battle = battleToShow(log.events, mine, { ...seen, battle: lastBattle }, othersSides(game));

  // The board does not give away the end of a battle being shown, nor run on behind "Game lost".
  const telling = useScene(
    game,
    log,
    (next) => battle !== undefined || interludeOf(next, mine, seen)?.kind === 'lost',
  );
  const { campaign: shown, version } = telling.scene;
  useOthersTurns(game, telling.scene);

  const watching = !seatsInPlay(shown).some((seat) => mine.includes(seat));
  const leader = watching ? raceOf(shown)[0]?.faction : undefined;
  const faction = leader ?? viewpointOf(shown, mine);
  const interlude = interludeOf(shown, mine, seen);

  // In hot seat the browser is told every seat's secrets, and must keep them from the other seats.
  const privy = !watching && interlude?.kind !== 'hand-over';
  const viewer = useMemo(() => (privy ? [faction] : []), [privy, faction]);
  const campaign = useMemo(() => rome.view(shown, viewer), [shown, viewer]);
  const entries = useRecentEntries(log.events, campaign, version, viewer);
  const kit = kitOf(campaign);
  const isShared = mine.length > 1 && !watching;
  const reader = useMemo(() => (isShared ? { campaign, viewer } : undefined), [isShared, campaign, viewer]);

  const isServed = game.turn === campaign.turn && game.waitingOn.includes(faction);
  const inCommand = !watching && campaign.active === faction && isServed;
  const orders = useOrders<RomeCommand | Undo>(game, faction);
  const place = usePlace(campaign);
  const briefing = watching ? 'watching' : turnName(campaign);

  function overlay(): ReactElement | undefined {
    const shared = { gameId: game.id, reader };
    if (battle)
      return <BattleDialog key={battle} {...shared} battle={battle} onClose={() => see({ battle })} />;
    if (place.battle)
      return <BattleDialog {...shared} battle={place.battle} onClose={() => place.watch(undefined)} />;
    if (place.ledger) return <Ledger tab={place.ledger} />;
    return interlude && <InterludeDialog interlude={interlude} seen={seen} onSee={see} />;
  }

  return (
    <TableContext
      value={{ game, campaign, faction, inCommand, watching, privy, kit, entries, orders, telling, place }}
    >
      <TabTitle>{`${factionName(campaign.content, faction)}, ${yearOf(campaign.turn)}`}</TabTitle>
      <CampaignBoard
        briefed={seen.briefed === briefing}
        onBriefed={(briefed) => see({ briefed: briefed ? briefing : undefined })}
      />
      {overlay()}
      {kit.Sheet && place.sheet && !battle && !interlude && <kit.Sheet name={place.sheet} />}
    </TableContext>
  );
}
