import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Navigate } from 'react-router';
import { Loaded } from '../frame/states';
import { isSeated, openSeats } from '../online/standing';
import { useCompany } from '../online/table/company';
import { gamePath } from '../replay/paths';
import { lobby } from '../session/api';

/** The range widens by the mere passing of time, of which no push tells. */
const POLL_MS = 5000;

/** Whom a waiting room is looking for. It also follows the player's seat, should that move to another room. */
export function RatingRange(): ReactElement {
  const { game } = useCompany();
  const query = useQuery({
    queryKey: ['matchmaking', game.id, isSeated(game)],
    queryFn: () => lobby.matchmaking(game.id),
    refetchInterval: POLL_MS,
    gcTime: 0,
  });
  return (
    <Loaded query={query}>
      {({ rating, range, movedTo }) => {
        if (movedTo !== null) return <Navigate replace to={gamePath(movedTo)} />;
        const search = range
          ? `Looking for players rated ${range.from} to ${range.to}. The range widens as you wait.`
          : 'Looking for players of any rating.';
        return (
          <p>
            Your rating is {rating}. {openSeats(game).length > 0 && search}
          </p>
        );
      }}
    </Loaded>
  );
}
