import type { ComponentProps, ReactElement } from 'react';
import bubble from '~icons/game-icons/chat-bubble';
import { Badge } from '../frame/badge';
import { Button } from '../frame/button';
import { Icon } from '../frame/icon';
import { isOnline } from '../online/standing';
import { useCompany } from '../online/table/company';
import { unreadIn } from './rooms';

/** There is somebody to talk to or to be seen by, or there has been. */
export function useHasChat(): boolean {
  const { game, chat } = useCompany();
  const hasHistory = chat.data?.rooms.some(({ last }) => last > 0) ?? false;
  return isOnline(game) || game.presence.spectators > 0 || hasHistory;
}

export function ChatButton(
  look: Pick<ComponentProps<typeof Button>, 'variant' | 'size'>,
): ReactElement | null {
  const { chat, showChat } = useCompany();
  if (!useHasChat()) return null;
  return (
    <Button {...look} onClick={showChat}>
      <Icon svg={bubble} /> Chat <Badge count={chat.data ? unreadIn(chat.data) : 0} of="unread" />
    </Button>
  );
}
