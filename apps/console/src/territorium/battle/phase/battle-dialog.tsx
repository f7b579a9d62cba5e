import type { GameDetail } from '@annales/client';
import { type Colour, Geography, type WarView } from '@annales/territorium';
import type { ReactElement } from 'react';
import { Dialog } from '../../../frame/dialog';
import { Note } from '../../../frame/section';
import { Failure, Loading } from '../../../frame/states';
import { Countdown } from '../../../online/countdown';
import { type LoggedEvent, useWarLog } from '../../chronicle/use-war-log';
import { battlesIn } from '../record';
import { battlePath } from '../routes';
import { battleTitle } from '../wording';
import { BattleScreen } from './battle-screen';
import type { Orders } from './choices';

interface BattleDialogProps extends Orders {
  readonly game: GameDetail;
  /** The invader. */
  readonly side: Colour;
  /** The game's version before the attack. Without it, the battle is the side's latest. */
  readonly after?: number;
  /** Also called when a link leads away. */
  readonly onClose: () => void;
}

/** While the battle lasts it cannot be closed, since no other order would be taken. */
export function BattleDialog({ game, side, after, onClose, ...orders }: BattleDialogProps): ReactElement {
  const war = game.view as WarView;
  const { events = [], isBehind, error, retry } = useWarLog(game, side);
  const latest = battlesIn(events).findLast(({ battle }) => battle.invader === side);
  // Until the log has caught up, its latest battle may be the one before this.
  const isStale =
    after === undefined ? isBehind && war.battle && latest?.ending : (latest?.version ?? 0) <= after;
  const record = isStale ? undefined : latest;
  const battle = record?.battle ?? war.battle;
  const isOver = record ? record.ending !== undefined : war.battle === null;
  const ranOutOfTime = record && endedByTheClock(events, record.version);

  return (
    <Dialog
      title={battle ? battleTitle(Geography.of(war.map), battle) : 'Battle'}
      onClose={isOver ? onClose : undefined}
    >
      {!isOver && game.deadline && <Countdown deadline={game.deadline} warns />}
      {ranOutOfTime && <Note>Your time ran out, so the battle was fought to the end.</Note>}
      {record && (
        <BattleScreen
          key={record.version}
          war={war}
          record={record}
          orders={{ ...orders, busy: orders.busy || isBehind }}
          inspectorPath={battlePath(game.id, record.version, side)}
          onClose={onClose}
        />
      )}
      {error && <Failure error={error} onRetry={retry} />}
      {!record && !error && <Loading label="The armies are drawing up…" />}
    </Dialog>
  );
}

function endedByTheClock(events: readonly LoggedEvent[], began: number): boolean {
  const end = events.find(
    ({ type, version }) => version > began && (type === 'TimeRanOut' || type === 'BattleEnded'),
  );
  return end?.type === 'TimeRanOut';
}
