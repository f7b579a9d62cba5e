import { ProblemError } from '@annales/client';
import { useQuery } from '@tanstack/react-query';
import { lazy, type ReactElement, Suspense, useEffect } from 'react';
import { useParams } from 'react-router';
import { NotFound } from '../frame/dead-ends';
import { Page } from '../frame/page';
import { Failure, Loading } from '../frame/states';
import { awaitsSeating } from '../history/seating';
import { GAMES } from '../registry';
import { channel } from '../session/channel';
import { DamagedGame, isDamage } from './damaged-game';
import { gameQuery, refreshGame } from './game-query';

const ImportedPage = lazy(async () => ({ default: (await import('../logs/imported-page')).ImportedPage }));

export function GameScreen(): ReactElement {
  const { gameId = '' } = useParams();
  const { data: game, error, refetch } = useQuery(gameQuery(gameId));

  if (!game || isDamage(error))
    return error ? <Unopened error={error} onRetry={() => void refetch()} /> : <Loading />;
  const entry = GAMES.get(game.game);
  if (!entry) return <NotFound>This console cannot show that kind of game.</NotFound>;
  const unseated = awaitsSeating(game);
  if (game.view === null || (game.phase === 'paused' && !unseated)) return <Seating gameId={game.id} />;
  return (
    <Suspense fallback={<Loading />}>
      {unseated ? <ImportedPage /> : <entry.Table key={game.id} game={game} />}
    </Suspense>
  );
}

export function Unopened({ error, onRetry }: { error: Error; onRetry: () => void }): ReactElement {
  if (isDamage(error)) return <DamagedGame problem={error} />;
  if (error instanceof ProblemError && [400, 403, 404].includes(error.status)) {
    return <NotFound>There is no game of yours at this address.</NotFound>;
  }
  return (
    <Page title="The game did not open" size="narrow">
      <Failure error={error} onRetry={onRetry} />
    </Page>
  );
}

function Seating({ gameId }: { readonly gameId: string }): ReactElement {
  useEffect(() => {
    const refresh = (): void => void refreshGame(gameId);
    return channel.watch(gameId, 0, { onEvents: refresh, onChange: refresh });
  }, [gameId]);
  return (
    <Page title="Seats are still open" size="narrow">
      <Loading label="The game begins when every seat is taken." />
    </Page>
  );
}
