import type { Campaign } from '@annales/rome';
import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useMemo } from 'react';
import { useParams, useSearchParams } from 'react-router';
import { Loading } from '../../frame/states';
import { mySides } from '../../menu/game-digest';
import { gameQuery } from '../../play/game-query';
import { EyesOnly } from '../../replay/eyes-only';
import { fogOver, seatAsked } from '../../replay/viewpoint';
import { type GameAndKit, WithGame } from '../../replay/with-game';
import type { Reader } from './reader';

interface WithReaderProps {
  readonly children: (reader?: Reader) => ReactElement;
}

/** In a hot seat with secrets, settles whose eyes a page is for. Elsewhere the server has settled it. */
export function WithReader({ children }: WithReaderProps): ReactElement {
  const { gameId = '' } = useParams();
  const { data: game, isPending } = useQuery(gameQuery(gameId));
  if (isPending) return <Loading />;
  if (!game || mySides(game).length < 2) return children();
  return <WithGame>{(opened) => <HotSeat {...opened}>{children}</HotSeat>}</WithGame>;
}

function HotSeat({ game, kit, children }: GameAndKit & WithReaderProps): ReactElement {
  const as = useSearchParams()[0].get('as') ?? undefined;
  const seat = fogOver({ game, kit }) && seatAsked({ game, kit }, as);
  const campaign = game.view as Campaign;
  const reader = useMemo(
    () => (seat === undefined ? undefined : { campaign, viewer: [seat] }),
    [campaign, seat],
  );
  return (
    <EyesOnly game={game} kit={kit} seat={seat}>
      {children(reader)}
    </EyesOnly>
  );
}
