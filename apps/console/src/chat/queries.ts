import type { Chat, ChatMessage, ChatPush } from '@annales/client';
import { type QueryKey, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { chat } from '../session/api';
import { queryClient, readAgain } from '../session/query-client';
import { mutedIn, type Transcript, withMessage, withPush } from './rooms';

const NOTHING_READ: Transcript = { messages: [], through: 0 };

export function roomsKey(gameId: string): QueryKey {
  return ['chat', gameId, 'rooms'];
}

/** Muting changes what the past holds, so a transcript is then read from its start. */
function transcriptKey(gameId: string, room: string, muted: readonly string[]): QueryKey {
  return ['chat', gameId, 'transcript', room, muted];
}

export function readChatAgain(gameId: string): void {
  void readAgain(['chat', gameId]);
}

/** Only what is new is fetched again. */
export function useTranscript(
  gameId: string,
  room: string,
  muted: readonly string[],
): UseQueryResult<Transcript> {
  return useQuery<Transcript>({
    queryKey: transcriptKey(gameId, room, muted),
    async queryFn({ client, queryKey }) {
      const read = client.getQueryData<Transcript>(queryKey) ?? NOTHING_READ;
      const { messages, through } = await chat.messagesAfter(gameId, room, read.through);
      return { messages: [...read.messages, ...messages], through };
    },
  });
}

/** Changes what is cached if it can, or else asks the server. A fetch under way would overwrite the change. */
async function amend<Data>(queryKey: QueryKey, change: (data: Data) => Data | undefined): Promise<void> {
  const known = queryClient.getQueryData<Data>(queryKey);
  const changed = known && queryClient.isFetching({ queryKey }) === 0 ? change(known) : undefined;
  if (changed) queryClient.setQueryData<Data>(queryKey, changed);
  else await readAgain(queryKey);
}

export function addMessage(gameId: string, room: string, message: ChatMessage): Promise<void> {
  const rooms = queryClient.getQueryData<Chat>(roomsKey(gameId));
  const muted = rooms ? mutedIn(rooms) : [];
  return amend<Transcript>(transcriptKey(gameId, room, muted), (read) => withMessage(read, message, muted));
}

export function hear(push: ChatPush, myId: string): void {
  const { gameId, room, message } = push;
  if (message) void addMessage(gameId, room, message);
  void amend<Chat>(roomsKey(gameId), (rooms) => withPush(rooms, push, myId));
}
