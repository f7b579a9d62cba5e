import { type ReactElement, useState } from 'react';
import { Button, ButtonLink } from '../../frame/button';
import { Dialog } from '../../frame/dialog';
import { Aftermath } from '../../league/aftermath';
import { mySides } from '../../menu/game-digest';
import { Fallen, Proclaimed, Wreath } from '../../play/proclamation';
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
  return (
    <Dialog
      title={title}
      crest={<Crest winners={view.outcome?.winners ?? []} mine={mine} />}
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
      <Proclaimed>
        {view.outcome ? outcomeInWords(view) : 'Your last supply centre has fallen, and the others play on.'}
      </Proclaimed>
      <Aftermath />
    </Dialog>
  );
}

interface CrestProps {
  readonly winners: readonly string[];
  readonly mine: readonly string[];
}

function Crest({ winners, mine }: CrestProps): ReactElement {
  const emblemsOf = (powers: readonly string[]): ReactElement[] =>
    powers.map((power) => <Emblem key={power} side={power} size={powers.length > 3 ? 38 : 64} />);
  if (winners.length === 1) return <Wreath>{emblemsOf(winners)}</Wreath>;
  return (
    <div className={styles.crest}>
      {winners.length > 0
        ? emblemsOf(winners)
        : emblemsOf(mine).map((emblem) => <Fallen key={emblem.key}>{emblem}</Fallen>)}
    </div>
  );
}
