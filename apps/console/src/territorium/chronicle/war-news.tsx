import type { GameDetail } from '@annales/client';
import type { Colour } from '@annales/territorium';
import type { ReactElement } from 'react';

export function WarNews({ game }: { readonly game: GameDetail; readonly side?: Colour }): ReactElement {
  return <p>Turn {game.turn}</p>;
}
