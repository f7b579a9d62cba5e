import type { CommandReply, CreatedSave, EventsPush, LoadedGame, Problem } from '@annales/client';
import { KeyedQueue } from '@annales/event-store';
import { HttpStatus } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import {
  Ack,
  ConnectedSocket,
  MessageBody,
  type OnGatewayInit,
  SubscribeMessage,
  WebSocketGateway,
  WebSocketServer,
} from '@nestjs/websockets';
import type { DefaultEventsMap, Server, Socket } from 'socket.io';
import { Tokens, type User } from '../accounts/tokens';
import { Dispatcher } from '../commands/dispatcher';
import { Attendance } from '../games/attendance';
import { Games } from '../games/games';
import { ReadEvents } from '../games/read-events';
import { ViewGame } from '../games/view-game';
import { MOST_BYTES } from '../input/limits';
import { ProblemError, problemOf } from '../problems/problem';
import { LoadSave } from '../saves/load-save';
import { SaveGame } from '../saves/save-game';
import { answer, CommandMessage, LoadMessage, SaveMessage, UnwatchMessage, WatchMessage } from './messages';
import { gameIdIn, roomOf } from './rooms';

type Client = Socket<DefaultEventsMap, DefaultEventsMap, DefaultEventsMap, { user: User }>;

const MESSAGES = ['watch', 'unwatch', 'command', 'save', 'load'];

/** socket.io hangs up on a message past this. Short of it, one that is too large can be told so. */
const MOST_BYTES_READ = 4 * MOST_BYTES;

@WebSocketGateway({ maxHttpBufferSize: MOST_BYTES_READ, serveClient: false })
export class LiveGateway implements OnGatewayInit {
  @WebSocketServer() readonly server!: Server;
  /** Keeps an `unwatch` from overtaking the `watch` before it. */
  private readonly roomChanges = new KeyedQueue();

  constructor(
    private readonly tokens: Tokens,
    private readonly games: Games,
    private readonly attendance: Attendance,
    private readonly dispatcher: Dispatcher,
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  afterInit(server: Server): void {
    server.use((client, next) => void this.admit(client as Client).then(next));
    server.sockets.adapter.on('create-room', (room: string) => this.countWatcher(room, 'arrive'));
    server.sockets.adapter.on('delete-room', (room: string) => this.countWatcher(room, 'depart'));
  }

  @SubscribeMessage('watch')
  async watch(
    @ConnectedSocket() client: Client,
    @MessageBody() input: unknown,
    @Ack() acknowledge?: (reply: unknown) => void,
  ): Promise<void> {
    const { user } = client.data;
    const reply = await answer(WatchMessage, input, async ({ gameId, after }) => {
      // Joining before reading may repeat an event. The other way round could lose one.
      await this.roomChanges.run(client.id, async () => {
        await this.games.seenBy(user, gameId);
        if (client.connected) await client.join(roomOf(gameId, user.id));
      });
      if (!acknowledge) return this.pushCatchUp(client, gameId, after);
      if (after === undefined) return this.queries.execute(new ViewGame(user, gameId));
      return this.queries.execute(new ReadEvents(user, gameId, { after }));
    });
    if (acknowledge) acknowledge(reply);
    else if (reply) client.emit('problem', reply);
  }

  @SubscribeMessage('unwatch')
  unwatch(client: Client, input: unknown): Promise<object> {
    return answer(UnwatchMessage, input, async ({ gameId }) => {
      await this.roomChanges.run(client.id, async () => client.leave(roomOf(gameId, client.data.user.id)));
      return {};
    });
  }

  @SubscribeMessage('command')
  command({ data: { user } }: Client, input: unknown): Promise<CommandReply | Problem> {
    return answer(CommandMessage, input, ({ gameId, ...body }) =>
      this.dispatcher.fromUser(user, gameId, body),
    );
  }

  @SubscribeMessage('save')
  save({ data: { user } }: Client, input: unknown): Promise<CreatedSave | Problem> {
    return answer(SaveMessage, input, ({ gameId, name }) =>
      this.commands.execute(new SaveGame(user, gameId, name)),
    );
  }

  @SubscribeMessage('load')
  load({ data: { user } }: Client, input: unknown): Promise<LoadedGame | Problem> {
    return answer(LoadMessage, input, ({ saveId }) => this.commands.execute(new LoadSave(user, saveId)));
  }

  private countWatcher(room: string, change: 'arrive' | 'depart'): void {
    const gameId = gameIdIn(room);
    if (gameId) this.attendance[change](gameId);
  }

  /** For a watcher that asked for no acknowledgement. */
  private async pushCatchUp(client: Client, gameId: string, since: number | undefined): Promise<undefined> {
    const { user } = client.data;
    if (since === undefined) client.emit('snapshot', await this.queries.execute(new ViewGame(user, gameId)));
    for (let after = since; after !== undefined && client.connected;) {
      const { events, through, more } = await this.queries.execute(new ReadEvents(user, gameId, { after }));
      if (through > after) client.emit('events', { gameId, after, through, events } satisfies EventsPush);
      after = more ? through : undefined;
    }
  }

  /** Resolves to the error that turns the client away, if there is one. */
  private async admit(client: Client): Promise<Error | undefined> {
    try {
      client.data.user = await this.tokens.ownerOf(client.handshake.auth.token);
      client.onAny(refuseUnknown);
      return undefined;
    } catch (error) {
      const problem = problemOf(error);
      return Object.assign(new Error(problem.detail), { data: problem });
    }
  }
}

function refuseUnknown(name: string, ...rest: unknown[]): void {
  const acknowledge = rest.at(-1);
  if (MESSAGES.includes(name) || typeof acknowledge !== 'function') return;
  const detail = `There is no message "${name}". Choose from: ${MESSAGES.join(', ')}.`;
  const problem = problemOf(new ProblemError(HttpStatus.NOT_FOUND, 'unknown-message', detail));
  (acknowledge as (reply: Problem) => void)(problem);
}
