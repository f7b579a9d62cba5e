import { activePowers } from '@annales/diplomacy';
import { type ReactElement, useState } from 'react';
import { Button } from '../../frame/button';
import { Dialog } from '../../frame/dialog';
import { whyNoDraw } from './draw-words';
import type { Table } from './table';

/** A vote may be the one that ends the game, so it is asked for twice. */
export function DrawButton({
  table: { game, view, power, commands },
}: {
  readonly table: Table;
}): ReactElement | null {
  const [asking, setAsking] = useState(false);
  if (power === undefined || !activePowers(view).includes(power)) return null;

  function vote(accept: boolean): void {
    setAsking(false);
    commands.give({ type: 'VoteDraw', data: { accept } });
  }

  if (view.drawVotes.includes(power))
    return (
      <Button once size="small" onClick={() => vote(false)}>
        Withdraw your vote
      </Button>
    );
  return (
    <>
      <Button once size="small" onClick={() => setAsking(true)}>
        {view.drawVotes.length > 0 ? 'Accept' : 'Offer a draw'}
      </Button>
      {asking && (
        <Dialog
          title="Vote for a draw?"
          onClose={() => setAsking(false)}
          actions={
            <>
              <Button onClick={() => setAsking(false)}>Play on</Button>
              <Button once variant="primary" onClick={() => vote(true)}>
                Vote
              </Button>
            </>
          }
        >
          The game ends as soon as every power in play has voted. Until then you can withdraw your vote.{' '}
          <strong>{whyNoDraw(view, game.seats)}</strong>
        </Dialog>
      )}
    </>
  );
}
