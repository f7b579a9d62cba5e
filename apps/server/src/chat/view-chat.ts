import type { Chat, ChatRoom } from '@annales/client';
import { EventStore, StateCache } from '@annales/event-store';
import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import type { User } from '../accounts/tokens';
import { Games } from '../games/games';
import { membersOf, sidesOf } from '../games/seated-game';
import { isChatOpen } from './is-open';
import { tallyRooms } from './reading';
import { EVERYONE, roomOf } from './rooms';

type Correspondent = Pick<ChatRoom, 'id' | 'name' | 'muted'>;

const SELECT_CORRESPONDENTS = `
  SELECT id, name, EXISTS (SELECT FROM mutes WHERE muted_id = id AND user_id = $1) AS muted
  FROM users WHERE id = ANY($2) AND id <> $1 ORDER BY array_position($2, id)`;

export class ViewChat extends Query<Chat> {
  constructor(
    readonly user: User,
    readonly gameId: string,
  ) {
    super();
  }
}

@QueryHandler(ViewChat)
export class ViewChatHandler implements IQueryHandler<ViewChat> {
  constructor(
    private readonly store: EventStore,
    private readonly states: StateCache,
    private readonly games: Games,
  ) {}

  async execute({ user, gameId }: ViewChat): Promise<Chat> {
    const game = await this.games.seenBy(user, gameId);
    const members = membersOf(game);
    const isMember = members.has(user.id);
    const tallies = await tallyRooms(this.store.manager, user.id, [game.stream.id]);
    const people = [...(isMember ? members : []), ...tallies.flatMap(({ pair }) => pair)];
    const others = await this.store.manager.query<Correspondent[]>(SELECT_CORRESPONDENTS, [user.id, people]);

    const rooms = [{ id: EVERYONE, name: null, muted: false }, ...others].map((room) => {
      const { last = 0, unread = 0 } = tallies.find(({ pair }) => roomOf(user.id, pair) === room.id) ?? {};
      const writable = isMember && (room.id === EVERYONE || members.has(room.id));
      return { ...room, sides: sidesOf(game, room.id), last, unread, writable };
    });
    return { open: await isChatOpen(game, this.states), rooms };
  }
}
