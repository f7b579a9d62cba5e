import type { GameDetail } from '@annales/client';
import type { Colour, WarView } from '@annales/territorium';
import type { ReactElement } from 'react';
import { Button } from '../../frame/button';
import { Dialog } from '../../frame/dialog';
import { Refusal } from '../../frame/states';

interface BattleDialogProps {
  readonly game: GameDetail;
  readonly side: Colour;
  readonly after?: number;
  readonly onFight: (downTo?: number) => void;
  readonly onRetreat: () => void;
  readonly busy: boolean;
  readonly refusal?: string;
  readonly onClose: () => void;
}

export function BattleDialog({
  game,
  onFight,
  onRetreat,
  busy,
  refusal,
  onClose,
}: BattleDialogProps): ReactElement {
  const { battle } = game.view as WarView;
  if (!battle) return <Dialog title="Battle" actions={<Button onClick={onClose}>Continue</Button>} />;
  return (
    <Dialog title="Battle">
      <p>
        {battle.invaders} against {battle.defenders}
      </p>
      <Button disabled={busy} onClick={() => onFight(0)}>
        Fight on
      </Button>
      <Button disabled={busy} onClick={() => onFight()}>
        Attack
      </Button>
      <Button disabled={busy} onClick={onRetreat}>
        Retreat
      </Button>
      <Refusal>{refusal}</Refusal>
    </Dialog>
  );
}
