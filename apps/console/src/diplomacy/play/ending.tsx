import { type ReactElement, useState } from 'react';
import { Button, ButtonLink } from '../../frame/button';
import { Dialog } from '../../frame/dialog';
import { Aftermath } from '../../league/aftermath';
import { mySides } from '../../menu/game-digest';
import { replayPath } from '../../replay/paths';
import { Emblem } from '../map';
import { LANDING_PATH } from '../paths';
import { headingOf, outcomeInWords } from './outcome';
import styles from './play.module.css';
import type { Table } from './table';

/** Proclaims the end of the game, or of the player's part in it. */
export function Ending({ table: { game, view } }: { readonly table: Table }): ReactElement | null {
  const mine = mySides(game);
  const title = headingOf(view, mine);
  const [dismissed, dismiss] = useState<string>();
  if (title === undefined || title === dismissed) return null;
  const emblems = (view.outcome?.winners ?? mine).map((power, _, all) => (
    <Emblem key={power} side={power} size={all.length > 3 ? 38 : 64} />
  ));
  return (
    <Dialog
      title={title}
      crest={<div className={styles.crest}>{emblems}</div>}
      onClose={() => dismiss(title)}
      actions={
        <>
          <Button onClick={() => dismiss(title)}>{view.outcome ? 'See the board' : 'Watch on'}</Button>
          <ButtonLink to={replayPath(game.id, 1)}>Replay</ButtonLink>
          <ButtonLink variant="primary" to={LANDING_PATH}>
            Play again
          </ButtonLink>
        </>
      }
    >
      <p className={styles.proclaimed}>
        {view.outcome ? outcomeInWords(view) : 'Your last supply centre has fallen, and the others play on.'}
      </p>
      <Aftermath />
    </Dialog>
  );
}
