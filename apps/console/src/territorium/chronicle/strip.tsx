import type { GameDetail } from '@annales/client';
import type { Colour } from '@annales/territorium';
import type { ReactElement } from 'react';
import { ButtonLink } from '../../frame/button';
import { replayPath } from '../../replay/paths';

export function ChronicleStrip({
  game,
}: {
  readonly game: GameDetail;
  readonly side?: Colour;
}): ReactElement {
  return (
    <ButtonLink variant="quiet" size="small" to={replayPath(game.id)}>
      Replay
    </ButtonLink>
  );
}
