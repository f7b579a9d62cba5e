import type { Chat, ChatRoom } from '@annales/client';
import { Tabs } from 'radix-ui';
import { type ReactElement, type ReactNode, useEffect, useState } from 'react';
import { useProfile } from '../account/profile';
import { Badge } from '../frame/badge';
import { Loaded } from '../frame/states';
import { useCompany } from '../online/table/company';
import { readAgain } from '../session/query-client';
import styles from './chat.module.css';
import { roomsKey } from './queries';
import { Room } from './room';
import { EVERYONE } from './rooms';

export function ChatPanel(): ReactNode {
  const { game, chat } = useCompany();
  const profile = useProfile();
  // The rules open and close the chat by phase, of which no push tells.
  useEffect(() => void readAgain(roomsKey(game.id)), [game.id, game.phase]);
  return (
    <Loaded query={profile}>
      {({ id }) => <Loaded query={chat}>{(rooms) => <Rooms chat={rooms} myId={id} />}</Loaded>}
    </Loaded>
  );
}

function Rooms({ chat, myId }: { readonly chat: Chat; readonly myId: string }): ReactElement {
  const [chosen, choose] = useState(() => chat.rooms.find(({ unread }) => unread > 0)?.id ?? EVERYONE);
  const room = chat.rooms.find(({ id }) => id === chosen) ?? chat.rooms[0];
  return (
    <Tabs.Root className={styles.rooms} value={room?.id} onValueChange={choose}>
      <Tabs.List className={styles.tabs} aria-label="Rooms">
        {chat.rooms.map((each) => (
          <Tab key={each.id} room={each} />
        ))}
      </Tabs.List>
      {room && (
        <Tabs.Content key={room.id} value={room.id} className={styles.room} tabIndex={-1}>
          <Room chat={chat} room={room} myId={myId} />
        </Tabs.Content>
      )}
    </Tabs.Root>
  );
}

function Tab({ room }: { readonly room: ChatRoom }): ReactElement {
  const { game, kit } = useCompany();
  const [side] = game.waitingRoom ? [] : room.sides;
  return (
    <Tabs.Trigger value={room.id}>
      {side && <kit.Emblem side={side} size={18} />}
      <bdi>{room.name ?? 'Everyone'}</bdi> <Badge count={room.unread} of="unread" />
    </Tabs.Trigger>
  );
}
