import type { GameDetail } from '@annales/client';
import { skipToken, useQuery } from '@tanstack/react-query';
import { Fragment, type ReactElement } from 'react';
import { Navigate, useLocation, useParams } from 'react-router';
import { NotFound } from '../frame/dead-ends';
import { Loading } from '../frame/states';
import { isDamage } from '../play/damaged-game';
import { gameQuery } from '../play/game-query';
import { Unopened } from '../play/game-screen';
import { GAMES } from '../registry';
import type { ReplayKit } from './kit';

export interface GameAndKit {
  readonly game: GameDetail;
  readonly kit: ReplayKit;
}

/** Opens the game that the URL names, with its kit, or else shows why it cannot. */
export function WithGame({
  children,
}: {
  readonly children: (opened: GameAndKit) => ReactElement;
}): ReactElement {
  const { gameId = '' } = useParams();
  const { search } = useLocation();
  const { data: game, error, refetch } = useQuery(gameQuery(gameId));
  const entry = game && GAMES.get(game.game);
  const { data: kit } = useQuery({
    queryKey: ['replay-kit', game?.game, game?.outline],
    queryFn: entry && 'loadReplayKit' in entry ? () => entry.loadReplayKit(game.outline) : skipToken,
    staleTime: Infinity,
    throwOnError: true,
  });

  if (!game || isDamage(error))
    return error ? <Unopened error={error} onRetry={() => void refetch()} /> : <Loading />;
  if (!entry) return <NotFound>This console cannot show that kind of game.</NotFound>;
  if ('watchPath' in entry) return <Navigate replace to={{ pathname: entry.watchPath(game.id), search }} />;
  if (game.version === 0)
    return <NotFound>This game has not begun, so nothing is written of it yet.</NotFound>;
  return kit ? <Fragment key={game.id}>{children({ game, kit })}</Fragment> : <Loading />;
}
