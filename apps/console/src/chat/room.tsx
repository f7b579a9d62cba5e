import type { Chat, ChatRoom } from '@annales/client';
import { listed } from '@annales/engine';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Button } from '../frame/button';
import { Note } from '../frame/section';
import { Refusal } from '../frame/states';
import { useCompany } from '../online/table/company';
import { isolated } from '../online/wording';
import { chat as chatApi } from '../session/api';
import { readAgain } from '../session/query-client';
import styles from './chat.module.css';
import { Composer } from './composer';
import { Messages } from './messages';
import { post } from './outbox';
import { roomsKey, useTranscript } from './queries';
import { EVERYONE, mutedIn } from './rooms';
import { useMarkRead } from './use-mark-read';

interface RoomProps {
  readonly chat: Chat;
  readonly room: ChatRoom;
  readonly myId: string;
}

function whySilent(chat: Chat, room: ChatRoom): string | undefined {
  if (!chat.open) return 'The rules of the game have closed the chat for now.';
  if (room.writable) return undefined;
  return room.id === EVERYONE ? 'Spectators can read, but not write.' : 'This player has left the game.';
}

export function Room({ chat, room, myId }: RoomProps): ReactElement {
  const { game } = useCompany();
  const transcript = useTranscript(game.id, room.id, mutedIn(chat));
  const through = transcript.data?.through ?? 0;
  const outbox = { gameId: game.id, authorId: myId };
  const silence = whySilent(chat, room);
  useMarkRead(game.id, room, through);
  return (
    <>
      {room.id !== EVERYONE && <Muting gameId={game.id} room={room} />}
      <Messages transcript={transcript} outbox={outbox} room={room.id} />
      {silence ? (
        <Note>{silence}</Note>
      ) : (
        <Composer
          draftKey={`${myId} ${game.id} ${room.id}`}
          to={room.name === null ? 'everyone' : isolated(room.name)}
          onSend={(text) => post(outbox, { room: room.id, text, after: Math.max(through, room.last) })}
        />
      )}
    </>
  );
}

function Muting({ gameId, room }: { readonly gameId: string; readonly room: ChatRoom }): ReactElement {
  const { game, kit } = useCompany();
  // A waiting room's sides are dealt afresh at the start.
  const sides = game.waitingRoom ? [] : room.sides.map((side) => kit.sideName(side));
  const privacy = game.spying
    ? 'This game allows spying: a rival may overhear parts of this.'
    : 'Only the two of you read this.';
  const mute = useMutation({
    mutationFn: () => chatApi.mute(room.id, !room.muted),
    onSuccess: () => readAgain(roomsKey(gameId)),
  });
  return (
    <>
      <div className={styles.muting}>
        <Note>
          {sides.length > 0 && <strong>{listed(sides)}. </strong>}
          {room.muted ? 'Their messages are hidden, in every game.' : privacy}
        </Note>
        <Button variant="quiet" size="small" disabled={mute.isPending} onClick={() => mute.mutate()}>
          {room.muted ? 'Unmute' : 'Mute'}
        </Button>
      </div>
      <Refusal>{mute.error?.message}</Refusal>
    </>
  );
}
