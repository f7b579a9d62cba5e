import { Channel } from '@annales/client';
import { currentToken, guest, onTokenChange } from './guest';
import { onWake } from './wake';

let presented: string | undefined;

/** It connects when this module loads, which the main menu never needs. */
export const channel = new Channel(location.origin, {
  ...guest,
  token: async () => (presented = await guest.token()),
});

function followToken(): void {
  if (presented !== currentToken()) channel.reconnect();
}

onTokenChange(followToken);
// The token may change while the socket is still connecting.
channel.on('connect', followToken);
onWake(() => channel.reconnect());
