import { activePowers, isEliminated, kindOf } from '@annales/diplomacy';
import { listed } from '@annales/engine';
import type { ReactElement } from 'react';
import { Button } from '../../frame/button';
import { Hint } from '../../play/hint';
import { remember, useRecalled } from '../../session/storage';
import { Card } from '../desk/card';
import { nameIn, namesIn } from '../map';
import { ordersLeft, taskOf } from '../ordering/tasks';
import { DrawButton } from './draw-button';
import { awaitedInWords } from './standing';
import type { Table } from './table';

interface NoticeProps {
  readonly table: Table;
}

/** What cannot wait. */
export function Alert({ table: { view, power, commands } }: NoticeProps): ReactElement | null {
  if (power === undefined || view.outcome || !view.disorder.includes(power) || isEliminated(view, power))
    return null;
  const rejoin = (): void => commands.give({ type: 'Rejoin', data: {} });
  return (
    <Card
      title="Civil disorder"
      actions={
        <Button once variant="primary" onClick={rejoin}>
          Rejoin
        </Button>
      }
    >
      <p role="alert">
        No orders came from {nameIn(view.board, power)}. Its units only hold, and nobody waits for it, until
        you rejoin.
      </p>
    </Card>
  );
}

/** The most pressing thing to say of the phase. */
export function Notice({ table }: NoticeProps): ReactElement | null {
  const { game, view, desk, power } = table;
  const offerKey = `draw.${game.id}`;
  const offer = `${view.position.phase} ${power ?? ''}`;
  const declined = useRecalled(offerKey);
  if (power === undefined || view.outcome || !activePowers(view).includes(power)) return null;

  if (view.seats.length > 1 && activePowers(view).length === 1 && declined !== offer)
    return <LastInPlay table={table} onClose={() => remember(offerKey, offer)} />;
  if (view.drawVotes.length > 0 && !view.drawVotes.includes(power) && declined !== offer) {
    return (
      <Card
        title="A draw is offered"
        actions={<DrawButton table={table} />}
        onClose={() => remember(offerKey, offer)}
      >
        <p role="status">{listed(view.drawVotes.map(namesIn(view.board)))} would end the game in a draw.</p>
      </Card>
    );
  }
  if (!game.waitingOn.includes(power)) {
    return (
      <Card title={desk.powers.length > 0 ? 'You are ready' : 'Nothing to decide'}>
        <p>{awaitedInWords(table)}</p>
      </Card>
    );
  }
  const left = ordersLeft(desk, power);
  if (kindOf(view.position.phase) === 'movement') return <PhaseHint table={table} isDone={left === 0} />;
  const { title, how, otherwise } = taskOf(desk.situation, power, left);
  return (
    <Card title={left > 0 ? title : 'All is ordered'}>
      <p role="status">{left > 0 ? `${how} ${otherwise}` : 'Press Ready to go on.'}</p>
    </Card>
  );
}

/** A draw that nobody shares is a win. */
function LastInPlay({ table, onClose }: NoticeProps & { readonly onClose: () => void }): ReactElement {
  const claim = (): void => table.commands.give({ type: 'VoteDraw', data: { accept: true } });
  return (
    <Card
      title="No rival is left"
      actions={
        <Button once variant="primary" onClick={claim}>
          Claim the win
        </Button>
      }
      onClose={onClose}
    >
      <p role="status">Every other power is eliminated, or in civil disorder.</p>
    </Card>
  );
}

function PhaseHint({
  table: { game, view },
  isDone,
}: NoticeProps & { readonly isDone: boolean }): ReactElement | null {
  if (isDone)
    return (
      <Hint name="diplomacy.ready">
        Press Ready. When every power is, all the orders are carried out at once.
      </Hint>
    );
  if (view.recent.length === 0)
    return (
      <Hint name="diplomacy.order">
        Your units are ringed in gold. Choose one, and then a lit province to send it there.
      </Hint>
    );
  if (game.turn === 1)
    return (
      <Hint name="diplomacy.centres">
        {`Stand on a starred supply centre as autumn ends, and it is yours. Each keeps a unit, and ${view.board.centresToWin} win.`}
      </Hint>
    );
  if (game.turn > 2) return null;
  return (
    <Hint name="diplomacy.support">
      Equal forces bounce. To win a province, move one unit in and have another support it.
    </Hint>
  );
}
