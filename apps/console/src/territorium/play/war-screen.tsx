import { type Colour, survivors, type WarView } from '@annales/territorium';
import { type ReactElement, useState } from 'react';
import type { TableProps } from '../../game-entry';
import { mySides } from '../../menu/game-digest';
import { useLiveView } from '../../play/use-live-view';
import { Curtain } from './interludes/curtain';
import { WarTable } from './war-table';

/** Settles whose eyes the screen has. Nothing beneath it shows another side's fog. */
export function WarScreen({ game }: TableProps): ReactElement {
  useLiveView(game);
  const [handedOver, handOver] = useState<string>();
  const [followed, follow] = useState<Colour>();
  const view = game.view as WarView;
  const mine = view.seats.filter((side) => mySides(game).includes(side));
  const playing = survivors(view).filter((side) => mine.includes(side));

  const isHotSeat = playing.length > 1;
  if (isHotSeat && handedOver !== game.phase) {
    const onReady = playing.includes(view.active) ? (): void => handOver(game.phase) : undefined;
    return <Curtain view={view} onReady={onReady} />;
  }

  const player = isHotSeat ? view.active : playing[0];
  const side = player ?? (mine.length === 1 ? mine[0] : followed);
  return <WarTable key={player} game={game} side={side} watching={!player} onFollow={follow} />;
}
