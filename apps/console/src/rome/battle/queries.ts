import { type BattleEvent, type BattleRow, type Content, provinceName } from '@annales/rome';
import { type QueryClient, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useCallback } from 'react';
import { api } from '../../session/api';
import { eventsSeenBy, type Reader } from './reader';
import { type BattleRecord, recordOf } from './record';

export interface ListedBattle extends BattleRow {
  readonly title: string;
}

export interface CampaignBattle extends ListedBattle {
  readonly record: BattleRecord;
}

function contentOf(client: QueryClient, gameId: string): Promise<Content> {
  return client.query({
    queryKey: ['battle-content', gameId],
    queryFn: () => api.read<Content>(gameId, 'content'),
    staleTime: Infinity,
  });
}

function listed(row: BattleRow, content: Content): ListedBattle {
  return { ...row, title: `Battle of ${provinceName(content, row.province)}` };
}

export function useBattles(gameId: string): UseQueryResult<ListedBattle[]> {
  return useQuery({
    queryKey: ['games', gameId, 'battles'],
    queryFn: async ({ client }) => {
      const [rows, content] = await Promise.all([
        api.read<BattleRow[]>(gameId, 'battles'),
        contentOf(client, gameId),
      ]);
      return rows.map((row) => listed(row, content));
    },
  });
}

function seenBy(fought: CampaignBattle, reader: Reader): CampaignBattle {
  const { events, province, content } = fought.record;
  const seen = eventsSeenBy(events as readonly BattleEvent[], reader);
  return seen === events ? fought : { ...fought, record: recordOf(seen, province, content) };
}

export function useBattle(
  gameId: string,
  battle: number | string,
  reader?: Reader,
): UseQueryResult<CampaignBattle> {
  const select = useCallback(
    (fought: CampaignBattle) => (reader ? seenBy(fought, reader) : fought),
    [reader],
  );
  return useQuery({
    queryKey: ['battle', gameId, String(battle)],
    queryFn: async ({ client }) => {
      const [{ events, ...row }, content] = await Promise.all([
        api.read<BattleRow & { events: BattleEvent[] }>(gameId, `battles/${battle}`),
        contentOf(client, gameId),
      ]);
      return {
        ...listed(row, content),
        record: recordOf(events, provinceName(content, row.province), content),
      };
    },
    select,
    // A victory opens what was withheld.
    staleTime: ({ state }) => (state.data?.record.withheld ? 0 : Infinity),
  });
}
