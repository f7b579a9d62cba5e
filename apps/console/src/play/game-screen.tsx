import { ProblemError } from '@annales/client';
import { useQuery } from '@tanstack/react-query';
import { lazy, type ReactElement, Suspense } from 'react';
import { Navigate, useParams } from 'react-router';
import { NotFound } from '../frame/dead-ends';
import { Page } from '../frame/page';
import { Failure, Loading } from '../frame/states';
import { awaitsSeating } from '../history/seating';
import { hasBegun } from '../online/standing';
import { Gathering } from '../online/table/gathering';
import { ShutOut } from '../online/table/shut-out';
import { GAMES } from '../registry';
import { DamagedGame, isDamage } from './damaged-game';
import { gameQuery } from './game-query';

const ImportedPage = lazy(async () => ({ default: (await import('../logs/imported-page')).ImportedPage }));
const WaitingRoom = lazy(async () => ({
  default: (await import('../online/table/waiting-room')).WaitingRoom,
}));

export function GameScreen(): ReactElement {
  const { gameId = '' } = useParams();
  const { data: game, error, refetch } = useQuery(gameQuery(gameId));

  if (game && isClosed(error)) return <ShutOut cancelled={error.status === 404} />;
  if (!game || isDamage(error))
    return error ? <Unopened error={error} onRetry={() => void refetch()} /> : <Loading />;
  const entry = GAMES.get(game.game);
  if (!entry) return <NotFound>This console cannot show that kind of game.</NotFound>;
  if ('watchPath' in entry) return <Navigate replace to={entry.watchPath(game.id)} />;
  return (
    <Suspense fallback={<Loading />}>
      {awaitsSeating(game) ? (
        <ImportedPage />
      ) : (
        <Gathering key={game.id} game={game}>
          {hasBegun(game) ? <entry.Table game={game} /> : <WaitingRoom />}
        </Gathering>
      )}
    </Suspense>
  );
}

function isClosed(error: Error | null): error is ProblemError & { status: 400 | 403 | 404 } {
  return error instanceof ProblemError && [400, 403, 404].includes(error.status);
}

export function Unopened({ error, onRetry }: { error: Error; onRetry: () => void }): ReactElement {
  if (isDamage(error)) return <DamagedGame problem={error} />;
  if (isClosed(error)) return <NotFound>There is no game of yours at this address.</NotFound>;
  return (
    <Page title="The game did not open" size="narrow">
      <Failure error={error} onRetry={onRetry} />
    </Page>
  );
}
