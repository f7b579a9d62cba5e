import { type GameSummary, ProblemError } from '@annales/client';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Navigate, useLocation, useParams } from 'react-router';
import { ButtonLink } from '../../frame/button';
import { Page } from '../../frame/page';
import { Empty, Failure, Loading } from '../../frame/states';
import { gamePath } from '../../replay/paths';
import { lobby } from '../../session/api';
import { LOBBY_PATH } from '../paths';
import { codeIn } from '../seats/invitations';
import { isSeated } from '../standing';
import { isolated, nounOf, titleOf } from '../wording';
import { JoinForm } from './join-form';

/** Someone who has no seat yet gets no pushes. */
const POLL_MS = 5_000;
const DEAD_ENDS = [400, 403, 404];

function greetingOf(game: GameSummary): string {
  return game.host.mine
    ? 'Take a seat at your own table'
    : `${isolated(game.host.name)} invites you to a ${nounOf(game)}`;
}

function isDeadEnd(error: Error | null): boolean {
  return error instanceof ProblemError && DEAD_ENDS.includes(error.status);
}

export function JoinPage(): ReactElement {
  const { gameId = '' } = useParams();
  const invitation = codeIn(useLocation());
  const {
    data: game,
    error,
    refetch,
  } = useQuery({
    queryKey: ['preview', gameId, invitation],
    queryFn: () => lobby.preview(gameId, invitation),
    refetchInterval: ({ state }) => !isDeadEnd(state.error) && POLL_MS,
    gcTime: 0,
  });

  if (isDeadEnd(error)) return <DeadInvitation />;
  if (!game) {
    if (!error) return <Loading label="Breaking the seal…" />;
    return (
      <Page title="An invitation" size="narrow">
        <Failure error={error} onRetry={() => void refetch()} />
      </Page>
    );
  }
  if (isSeated(game)) return <Navigate replace to={gamePath(game.id)} />;
  return (
    <Page title={titleOf(game)} subtitle={greetingOf(game)} size="narrow">
      <JoinForm game={game} invitation={invitation} onRefused={() => void refetch()} />
    </Page>
  );
}

function DeadInvitation(): ReactElement {
  return (
    <Page title="This invitation leads nowhere" size="narrow">
      <Empty>
        The game may have been cancelled, or the link cut short. Ask for it again.
        <ButtonLink to={LOBBY_PATH}>Find a public game</ButtonLink>
      </Empty>
    </Page>
  );
}
