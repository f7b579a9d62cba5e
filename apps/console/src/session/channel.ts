import { Channel } from '@annales/client';
import { guest } from './guest';

/** It connects when this module loads, which is only on the screens of a game. */
export const channel = new Channel(location.origin, guest);
