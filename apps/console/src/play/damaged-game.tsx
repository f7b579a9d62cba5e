import { ProblemError } from '@annales/client';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useNavigate, useParams } from 'react-router';
import { Button } from '../frame/button';
import { Page } from '../frame/page';
import { Empty, Refusal } from '../frame/states';
import { chronicle } from '../session/chronicle';

export function isDamage(error: unknown): error is ProblemError & { code: 'game-damaged' } {
  return error instanceof ProblemError && error.code === 'game-damaged';
}

export function DamagedGame({ problem }: { readonly problem: ProblemError }): ReactElement {
  const { gameId = '' } = useParams();
  const navigate = useNavigate();
  const { soundThrough: version = 0 } = problem;
  const branch = useMutation({
    mutationFn: () => chronicle.branch(gameId, { version }),
    onSuccess: ({ id }) => navigate(`/games/${id}`),
  });
  return (
    <Page title="A damaged record" size="narrow">
      <Empty>
        <p role="alert">{problem.message}</p>
        {version > 0 && (
          <Button variant="primary" once disabled={branch.isPending} onClick={() => branch.mutate()}>
            Go on from version {version}
          </Button>
        )}
      </Empty>
      <Refusal>{branch.error?.message}</Refusal>
    </Page>
  );
}
