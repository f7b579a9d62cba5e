import type { ReactElement } from 'react';
import standard from '~icons/game-icons/flying-flag';
import owl from '~icons/game-icons/owl';
import { restoreFocus } from '../../frame/focus';
import { Refusal } from '../../frame/states';
import { Tool, Toolbar } from '../../play/toolbar';
import { UndoTool } from '../../play/undo-tool';
import { useShortcut } from '../../play/use-shortcut';
import { useSetting } from '../../session/settings';
import { type IdleArmy, nextIdleArmy } from '../marching/idle-armies';
import { useTable } from './table';

const NOTHING_TO_UNDO =
  'There is nothing to undo: an order stands once a battle is fought or your turn ends.';

interface ToolsProps {
  readonly consulting: boolean;
  readonly onConsult: () => void;
  readonly onMuster: (army: IdleArmy) => void;
}

/** The army's name is then read out, and its orders are the next stops of the Tab key. */
function withFocusOnPanel(muster: () => void): () => void {
  return () => {
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    muster();
    restoreFocus([]);
  };
}

export function Tools({ consulting, onConsult, onMuster }: ToolsProps): ReactElement {
  const { game, campaign, faction, orders, place } = useTable();
  const [letterKeys] = useSetting('letter-keys');
  const idle = nextIdleArmy(campaign, faction, place.province);
  const muster = idle && ((): void => onMuster(idle));
  const undo = game.canUndo.includes(faction)
    ? (): void => orders.give({ type: 'Undo', data: {} })
    : undefined;
  useShortcut({ key: 'n' }, letterKeys && muster ? withFocusOnPanel(muster) : undefined);

  return (
    <>
      <Refusal>{orders.refusalOf('Undo')}</Refusal>
      <Toolbar>
        <UndoTool onUndo={undo} obstacle={NOTHING_TO_UNDO} />
        <Tool
          icon={standard}
          title="The next army that has no orders (N)"
          aria-keyshortcuts="N"
          obstacle={idle ? undefined : 'No army is waiting for orders.'}
          onClick={muster}
        >
          Next army
        </Tool>
        <Tool icon={owl} title="Suggests a move, and says why" aria-pressed={consulting} onClick={onConsult}>
          Adviser
        </Tool>
      </Toolbar>
    </>
  );
}
