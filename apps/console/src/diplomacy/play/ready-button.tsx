import { kindOf } from '@annales/diplomacy';
import { type ReactElement, useState } from 'react';
import tick from '~icons/game-icons/check-mark';
import { Button } from '../../frame/button';
import { Dialog } from '../../frame/dialog';
import { Icon } from '../../frame/icon';
import { retireHint } from '../../play/hint';
import { useShortcut } from '../../play/use-shortcut';
import { ordersDue, ordersLeft, taskOf } from '../ordering/tasks';
import type { Table } from './table';

export function ReadyButton({
  table,
  power,
}: {
  readonly table: Table;
  readonly power: string;
}): ReactElement {
  const { view, desk, commands } = table;
  const { phase } = view.position;
  const [askedIn, ask] = useState<string>();
  const isReady = view.ready.includes(power);
  const left = ordersLeft(desk, power);
  // To leave some units holding is usual. To leave them all, or a retreat or a build, is more often a slip.
  const isSlip = kindOf(phase) === 'movement' ? left === ordersDue(desk.situation, power) : left > 0;
  const task = taskOf(desk.situation, power, left);

  function setReady(ready: boolean): void {
    ask(undefined);
    retireHint('diplomacy.ready');
    commands.give({ type: 'SetReady', data: { ready } });
  }

  const press = (): void => (!isReady && isSlip && !commands.busy ? ask(phase) : setReady(!isReady));
  useShortcut({ key: 'enter', command: true }, press);

  return (
    <>
      <Button
        once
        variant={isReady ? 'plain' : 'primary'}
        aria-pressed={isReady}
        title={isReady ? 'Press again for more time' : 'Ctrl+Enter'}
        aria-keyshortcuts="Control+Enter Meta+Enter"
        onClick={press}
      >
        {isReady && <Icon svg={tick} />} Ready
      </Button>
      {askedIn === phase && (
        <Dialog
          title="Ready already?"
          onClose={() => ask(undefined)}
          actions={
            <>
              <Button onClick={() => ask(undefined)}>Not yet</Button>
              <Button once variant="primary" onClick={() => setReady(true)}>
                Ready anyway
              </Button>
            </>
          }
        >
          You have yet to {task.title.toLowerCase()}. {task.otherwise}
        </Dialog>
      )}
    </>
  );
}
