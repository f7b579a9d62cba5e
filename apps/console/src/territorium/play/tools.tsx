import { reservesToTheFront } from '@annales/territorium';
import { type ReactElement, useMemo } from 'react';
import standard from '~icons/game-icons/flying-flag';
import rally from '~icons/game-icons/rally-the-troops';
import { Refusal } from '../../frame/states';
import { retireHint } from '../../play/hint';
import { Tool, Toolbar } from '../../play/toolbar';
import { UndoTool } from '../../play/undo-tool';
import type { Ordering } from './orders/use-ordering';
import { useTable } from './table';
import styles from './tools.module.css';
import { useLetter } from './use-letter';

const NOTHING_TO_UNDO = 'There is nothing to undo: an order stands once it uncovers land or starts a battle.';
const NO_FRONT = 'No territory on your borders has units to spare.';
const NO_RESERVES = 'No inland territory has gathered enough units to be worth a march.';

export function Tools({ ordering }: { readonly ordering: Ordering }): ReactElement {
  const { game, view, survey, orders } = useTable();
  const front = useMemo(() => survey.front, [survey]);
  const next = front[(front.indexOf(ordering.selected ?? '') + 1) % front.length];
  const reserves = useMemo(
    () => reservesToTheFront(view).flatMap(({ command }) => (command.type === 'Move' ? [command.data] : [])),
    [view],
  );
  const canUndo = game.canUndo.includes(view.active);

  function undo(): void {
    orders.give({ type: 'Undo', data: {} });
  }

  function showNext(): void {
    ordering.select(next);
  }

  function sendReserves(): void {
    retireHint('war-reserves');
    if (!orders.busy) ordering.moveAll(reserves);
  }

  useLetter('n', next ? showNext : undefined);
  useLetter('r', reserves.length > 0 ? sendReserves : undefined);

  return (
    <>
      <Refusal>
        {ordering.march ? orders.refusalOf('Undo') : orders.refusalOf('Undo', 'Move', 'Attack')}
      </Refusal>
      <div className={styles.tools} data-marching={ordering.march ? '' : undefined}>
        <Toolbar>
          <UndoTool onUndo={canUndo ? undo : undefined} obstacle={NOTHING_TO_UNDO} />
          <Tool
            icon={standard}
            title="The next territory that can act on a border (N)"
            aria-keyshortcuts="N"
            obstacle={next ? undefined : NO_FRONT}
            onClick={showNext}
          >
            Next{next && ` (${front.length})`}
          </Tool>
          <Tool
            icon={rally}
            title="Each inland army takes a step towards the nearest border (R)"
            aria-label="Send reserves to the front"
            aria-keyshortcuts="R"
            obstacle={reserves.length > 0 ? undefined : NO_RESERVES}
            onClick={sendReserves}
          >
            <span className={styles.long}>Send reserves to the front</span>
            <span className={styles.short}>Reserves</span>
          </Tool>
        </Toolbar>
      </div>
    </>
  );
}
