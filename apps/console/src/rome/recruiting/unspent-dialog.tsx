import { counted, formatWhole } from '@annales/engine';
import { type ReactElement, useState } from 'react';
import { Button } from '../../frame/button';
import { Dialog } from '../../frame/dialog';
import { useSetting } from '../../session/settings';
import { useTable } from '../campaign/table';
import styles from './recruiting.module.css';
import { RepeatLevy } from './repeat-levy';
import { goldCanWin, type Unspent } from './unspent';

/** The setting that a player turns off in order to save, which holds for one faction of one campaign. */
export function unspentWarningIn(gameId: string, faction: string): string {
  return `unspent-warning.${gameId}.${faction}`;
}

interface UnspentDialogProps {
  readonly unspent: Unspent;
  readonly onEnd: () => void;
  readonly onClose: () => void;
}

export function UnspentDialog({ unspent, onEnd, onClose }: UnspentDialogProps): ReactElement {
  const { game, campaign, faction, place } = useTable();
  const [, warn] = useSetting('unspent-warning');
  const [, warnHere] = useSetting(unspentWarningIn(game.id, faction));
  const [saving, setSaving] = useState(false);
  const [never, setNever] = useState(false);

  function leave(next: () => void): void {
    warn(!never);
    if (saving) warnHere(false);
    onClose();
    next();
  }

  const actions = (
    <>
      <Button once onClick={() => leave(() => place.select(unspent.province))}>
        Recruit
      </Button>
      <Button once variant="primary" onClick={() => leave(onEnd)}>
        End turn anyway
      </Button>
    </>
  );
  return (
    <Dialog title="Gold lies idle" onClose={onClose} actions={actions}>
      <div className={styles.warning}>
        <p>
          You have {formatWhole(unspent.gold)} gold, and {counted(unspent.freeSlots, 'free slot')} in which to
          train troops.
        </p>
        <RepeatLevy onOrdered={onClose} />
        {goldCanWin(campaign) && (
          <label>
            <input type="checkbox" checked={saving} onChange={() => setSaving(!saving)} />I am saving for the
            Treasury goal in this campaign
          </label>
        )}
        <label>
          <input type="checkbox" checked={never} onChange={() => setNever(!never)} />
          Never warn me of this
        </label>
      </div>
    </Dialog>
  );
}
