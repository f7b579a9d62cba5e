// What scripts import as "annales/client". Every name here is a promise to later versions.

export type { ChatMessage } from './chat-protocol';
export { Client, type Turn } from './client';
export { ProblemError } from './problem';
export type { CreatedGame, GameDetail, MyGame, NewGame } from './protocol';
