import type { Chat, ChatMessage, ChatPage } from './chat-protocol';
import { type Credentials, Http } from './http';

/** The routes by which one user reads a game's chat. `Channel.say` writes to it. */
export class ChatApi {
  private readonly http: Http;

  constructor(origin: string, credentials: Credentials) {
    this.http = new Http(origin, credentials);
  }

  rooms(gameId: string): Promise<Chat> {
    return this.http.json(['games', gameId, 'chat']);
  }

  /** Everything past a message's number, however many pages that takes. */
  async messagesAfter(gameId: string, room: string, after: number): Promise<ChatPage> {
    const messages: ChatMessage[] = [];
    let page: ChatPage = { messages, through: after, more: true };
    while (page.more) {
      page = await this.http.json(['games', gameId, 'chat', room], { query: { after: page.through } });
      messages.push(...page.messages);
    }
    return { ...page, messages };
  }

  markRead(gameId: string, room: string, through: number): Promise<void> {
    return this.http.send(['games', gameId, 'chat', room, 'read'], { method: 'PUT', body: { through } });
  }

  /** Hides a player's messages from this user, in every game. */
  mute(playerId: string, muted: boolean): Promise<void> {
    return this.http.send(['me', 'mutes', playerId], { method: muted ? 'PUT' : 'DELETE' });
  }
}
