import { centreCount, type DiplomacyView, isEliminated, titleOf } from '@annales/diplomacy';
import { type ReactElement, useState } from 'react';
import { Button, ButtonLink } from '../../frame/button';
import { Dialog } from '../../frame/dialog';
import { mySides } from '../../menu/game-digest';
import { listed } from '../../online/wording';
import { replayPath } from '../../replay/paths';
import { Emblem, nameIn, namesIn } from '../map';
import { LANDING_PATH } from '../paths';
import styles from './play.module.css';
import type { Table } from './table';

function victorOf(view: DiplomacyView): string | undefined {
  const [first, ...others] = view.outcome?.winners ?? [];
  const hasEnough = first !== undefined && centreCount(view, first) >= view.board.centresToWin;
  return (hasEnough || view.awarded) && others.length === 0 ? first : undefined;
}

export function outcomeInWords(view: DiplomacyView): string {
  const victor = victorOf(view);
  if (victor && view.awarded)
    return `${nameIn(view.board, victor)} wins, by the umpire’s award at the turn limit.`;
  if (victor)
    return `${nameIn(view.board, victor)} rules ${titleOf(view.board).replace(/^The /, 'the ')}, with ${centreCount(view, victor)} supply centres.`;
  const [first, ...others] = (view.outcome?.winners ?? []).map(namesIn(view.board));
  if (first === undefined) return 'No power is left to give orders.';
  return others.length > 0
    ? `${listed([first, ...others])} share the draw.`
    : `${first} is the last power in play.`;
}

function headingOf(view: DiplomacyView, mine: readonly string[]): string | undefined {
  if (!view.outcome)
    return mine.length > 0 && mine.every((power) => isEliminated(view, power)) ? 'Eliminated' : undefined;
  const victor = victorOf(view);
  if (victor) return mine.includes(victor) ? 'Victory' : `${nameIn(view.board, victor)} wins`;
  return view.outcome.winners.length > 0 ? 'A draw' : 'Abandoned';
}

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
    </Dialog>
  );
}
