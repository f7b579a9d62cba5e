import type { GameSummary } from '@annales/client';
import { useEffect, useRef } from 'react';
import { useNavigate } from 'react-router';
import { gamePath } from '../../replay/paths';
import { titleOf } from '../wording';

export function notificationPermission(): NotificationPermission {
  return 'Notification' in window ? Notification.permission : 'denied';
}

function turnOf({ id, phase }: GameSummary): string {
  return `${id} ${phase}`;
}

function isInView({ id }: GameSummary): boolean {
  return document.hasFocus() && location.pathname === gamePath(id);
}

function notify(game: GameSummary, open: () => void): void {
  if (notificationPermission() !== 'granted') return;
  try {
    // Every tab gives the same tag, so that only one is shown.
    const notification = new Notification('Your turn', { body: titleOf(game), tag: turnOf(game) });
    notification.onclick = () => {
      window.focus();
      notification.close();
      open();
    };
  } catch {
    // Some phones let only a service worker notify. The tab's title still tells.
  }
}

/** Notifies of each turn that joins the list. It goes by the list, since a push can be missed. */
export function useNotifications(calling: readonly GameSummary[] | undefined): void {
  const navigate = useNavigate();
  const known = useRef<readonly string[]>(undefined);
  useEffect(() => {
    if (!calling) return;
    const before = known.current ?? calling.map(turnOf);
    known.current = calling.map(turnOf);
    for (const game of calling) {
      if (!before.includes(turnOf(game)) && !isInView(game))
        notify(game, () => void navigate(gamePath(game.id)));
    }
  }, [calling, navigate]);
}
