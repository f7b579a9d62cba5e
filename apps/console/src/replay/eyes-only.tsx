import type { Side } from '@annales/engine';
import { type ReactElement, useState } from 'react';
import { Button, ButtonLink } from '../frame/button';
import { Dialog } from '../frame/dialog';
import { Page } from '../frame/page';
import { Proclaimed } from '../play/proclamation';
import { gamePath } from './paths';
import { fogOver, seatsToViewFrom } from './viewpoint';
import type { GameAndKit } from './with-game';

interface EyesOnlyProps extends GameAndKit {
  readonly seat: Side | undefined;
  readonly children: ReactElement;
}

/** In a hot seat under fog, Back or a link could open the other person's position. So it asks first. */
export function EyesOnly({ game, kit, seat, children }: EyesOnlyProps): ReactElement {
  const [shownTo, showTo] = useState<Side>();
  const isShared = fogOver({ game, kit }) !== undefined && seatsToViewFrom(game).length > 1;
  if (!isShared || seat === undefined || seat === shownTo) return children;

  const name = kit.sideName(seat);
  const actions = (
    <>
      <ButtonLink to={gamePath(game.id)}>Back to the game</ButtonLink>
      <Button once variant="primary" onClick={() => showTo(seat)}>
        I play {name}
      </Button>
    </>
  );
  return (
    <Page title="The annals" size="narrow">
      <Dialog crest={<kit.Emblem side={seat} size={96} />} title={name} actions={actions}>
        <Proclaimed>This page holds secrets of one side, and is for their eyes only.</Proclaimed>
      </Dialog>
    </Page>
  );
}
