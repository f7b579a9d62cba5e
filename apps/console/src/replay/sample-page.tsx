import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Navigate, useParams } from 'react-router';
import { Page } from '../frame/page';
import { Loaded } from '../frame/states';
import { chronicle } from '../session/chronicle';
import { replayPath } from './paths';

/** Leads to the opening of a game's sample, which the server may have to play first. */
export function SamplePage(): ReactElement {
  const { game = '' } = useParams();
  const sample = useQuery({ queryKey: ['sample', game], queryFn: () => chronicle.sample(game), gcTime: 0 });
  return (
    <Page title="A game to replay" size="narrow">
      <Loaded query={sample} label="The computers are playing it out…">
        {({ id }) => <Navigate replace to={replayPath(id, 1)} />}
      </Loaded>
    </Page>
  );
}
