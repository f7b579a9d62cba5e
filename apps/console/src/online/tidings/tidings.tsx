import { useQuery } from '@tanstack/react-query';
import { type ReactElement, Suspense, useEffect } from 'react';
import { Outlet } from 'react-router';
import { Loading } from '../../frame/states';
import { TabNews } from '../../frame/tab-title';
import { channel } from '../../session/channel';
import { readAgain } from '../../session/query-client';
import { isCalling } from '../standing';
import { myGamesQuery, useLastStir } from './my-games';
import { useNotifications } from './use-notifications';

function readMyGamesAgain(): void {
  void readAgain(myGamesQuery.queryKey);
}

function newsOf(calling: number): string | undefined {
  if (calling === 0) return undefined;
  return calling === 1 ? 'Your turn' : `Your turn in ${calling} games`;
}

/** Around every online page: tells the player when any of their games waits on them. */
export function Tidings(): ReactElement {
  const calling = useQuery(myGamesQuery).data?.filter(isCalling);
  const lastStir = useLastStir();
  useNotifications(calling);
  useEffect(() => channel.on('turn', readMyGamesAgain), []);
  useEffect(() => channel.on('connect', readMyGamesAgain), []);
  useEffect(() => {
    if (lastStir) readMyGamesAgain();
  }, [lastStir]);

  return (
    <TabNews value={newsOf(calling?.length ?? 0)}>
      <Suspense fallback={<Loading />}>
        <Outlet />
      </Suspense>
    </TabNews>
  );
}
