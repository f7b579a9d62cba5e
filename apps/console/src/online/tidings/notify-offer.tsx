import { type ReactElement, useState } from 'react';
import bell from '~icons/game-icons/ringing-bell';
import { Button } from '../../frame/button';
import { Icon } from '../../frame/icon';
import { notificationPermission } from './use-notifications';

/** Put it where the player is waiting. It is gone once the browser has an answer, or if it cannot notify. */
export function NotifyOffer(): ReactElement | null {
  const [permission, setPermission] = useState(notificationPermission);
  if (permission !== 'default') return null;
  return (
    <Button size="small" onClick={() => void Notification.requestPermission().then(setPermission)}>
      <Icon svg={bell} /> Notify me of my turns
    </Button>
  );
}
