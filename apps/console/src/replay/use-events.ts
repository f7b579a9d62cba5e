import type { GameSummary, Stretch } from '@annales/client';
import type { Side } from '@annales/engine';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useEffect, useEffectEvent } from 'react';
import { refreshGame } from '../play/game-query';
import { channel } from '../session/channel';
import { chronicle } from '../session/chronicle';
import { seatsToViewFrom } from './viewpoint';

const NOTHING_READ: Stretch = { events: [], through: 0 };

/** All of a game's events, as a seat saw them. The past never changes, so only what is new is fetched again. */
export function useEventsSoFar(
  game: GameSummary,
  as: Side | undefined,
  except: readonly string[],
): UseQueryResult<Stretch> {
  const log = useQuery<Stretch>({
    // Whoever gains a seat, as all do when the game ends, may see more of what has been read already.
    queryKey: ['replay-events', game.id, as ?? seatsToViewFrom(game)],
    queryFn: async ({ client, queryKey }) => {
      let read = client.getQueryData<Stretch>(queryKey) ?? NOTHING_READ;
      for (let more = true; more;) {
        const page = await chronicle.events(game.id, { after: read.through, as, except });
        if (page.through > read.through)
          read = { events: read.events.concat(page.events), through: page.through };
        more = page.more;
      }
      return read;
    },
    placeholderData: keepPreviousData,
    structuralSharing: false,
  });

  const { refetch, isFetching, isError } = log;
  const behind = (log.data?.through ?? Infinity) < game.version && !isFetching && !isError;
  useEffect(() => {
    if (behind) void refetch();
  }, [behind, refetch]);

  return log;
}

/** The same, on a screen that does not follow the game by itself. */
export function useEvents(
  game: GameSummary,
  as: Side | undefined,
  except: readonly string[],
): UseQueryResult<Stretch> {
  const log = useEventsSoFar(game, as, except);
  const { refetch } = log;
  const follow = useEffectEvent(() =>
    channel.watch(game.id, game.version, {
      onEvents: ({ through }) => void refreshGame(game.id, through),
      onChange: () => void refetch(),
    }),
  );
  useEffect(() => follow(), [game.id]);

  return log;
}
