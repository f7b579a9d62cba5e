import type { ChatMessage, CreatedSave, LoadedGame, Problem, Tournament } from '@annales/client';
import { HttpStatus } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import {
  Ack,
  ConnectedSocket,
  MessageBody,
  type OnGatewayConnection,
  type OnGatewayInit,
  SubscribeMessage,
  WebSocketGateway,
  WebSocketServer,
} from '@nestjs/websockets';
import type { Server } from 'socket.io';
import { Say } from '../chat/say';
import { Dispatcher } from '../commands/dispatcher';
import { MOST_BYTES } from '../input/limits';
import { ProblemError, problemOf } from '../problems/problem';
import { LoadSave } from '../saves/load-save';
import { SaveGame } from '../saves/save-game';
import { ViewTournament } from '../tournaments/view-tournament';
import { Answering } from './answering';
import { type Client, Doorkeeper } from './doorkeeper';
import {
  CommandMessage,
  FollowMessage,
  LoadMessage,
  SaveMessage,
  SayMessage,
  UnwatchMessage,
  WatchMessage,
} from './messages';
import { tournamentRoom } from './rooms';
import { TEXT_PARSER } from './text-parser';
import { Watching } from './watching';

const MESSAGES = ['watch', 'unwatch', 'command', 'say', 'save', 'load', 'follow', 'unfollow'];

/** socket.io hangs up on a message past this. Short of it, one that is too large can be told so. */
const MOST_BYTES_READ = 4 * MOST_BYTES;

@WebSocketGateway({ maxHttpBufferSize: MOST_BYTES_READ, serveClient: false, parser: TEXT_PARSER })
export class LiveGateway implements OnGatewayInit, OnGatewayConnection {
  @WebSocketServer() readonly server!: Server;

  constructor(
    private readonly doorkeeper: Doorkeeper,
    private readonly answering: Answering,
    private readonly watching: Watching,
    private readonly dispatcher: Dispatcher,
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  afterInit(server: Server): void {
    server.use((client, next) => void this.doorkeeper.admit(client as Client).then(next));
    server.sockets.adapter.on('create-room', (room: string) => this.watching.countRoom(room, true));
    server.sockets.adapter.on('delete-room', (room: string) => this.watching.countRoom(room, false));
  }

  handleConnection(client: Client): void {
    this.doorkeeper.welcome(client);
    client.onAny(refuseUnknown);
    // Bound by hand, since a command would spend a twentieth of its time in Nest's pipeline.
    client.on('command', (...parts: unknown[]) => void this.command(client, parts));
  }

  async seeAllOff(): Promise<void> {
    const clients = [...this.server.sockets.sockets.values()] as Client[];
    await Promise.all(clients.map((client) => this.doorkeeper.seeOff(client)));
  }

  @SubscribeMessage('watch')
  async watch(
    @ConnectedSocket() client: Client,
    @MessageBody() input: unknown,
    @Ack() acknowledge?: (reply: unknown) => void,
  ): Promise<void> {
    const reply = await this.answering.to({ client, name: 'watch', input }, WatchMessage, async (request) => {
      await this.watching.join(client, request.gameId);
      return acknowledge
        ? this.watching.catchUp(client, request)
        : this.watching.pushCatchUp(client, request);
    });
    if (acknowledge) acknowledge(reply);
    else if (reply) client.emit('problem', reply);
  }

  @SubscribeMessage('unwatch')
  unwatch(client: Client, input: unknown): Promise<object> {
    return this.answering.to({ client, name: 'unwatch', input }, UnwatchMessage, async ({ gameId }) => {
      await this.watching.leave(client, gameId);
      return {};
    });
  }

  @SubscribeMessage('say')
  say(client: Client, input: unknown): Promise<ChatMessage | Problem> {
    return this.answering.to({ client, name: 'say', input }, SayMessage, ({ gameId, room, ...message }) =>
      this.commands.execute(new Say(client.data.user, gameId, room, message)),
    );
  }

  @SubscribeMessage('save')
  save(client: Client, input: unknown): Promise<CreatedSave | Problem> {
    return this.answering.to({ client, name: 'save', input }, SaveMessage, ({ gameId, name }) =>
      this.commands.execute(new SaveGame(client.data.user, gameId, name)),
    );
  }

  @SubscribeMessage('load')
  load(client: Client, input: unknown): Promise<LoadedGame | Problem> {
    return this.answering.to({ client, name: 'load', input }, LoadMessage, ({ saveId }) =>
      this.commands.execute(new LoadSave(client.data.user, saveId)),
    );
  }

  /** The room comes before the reading, so that no change falls between them. */
  @SubscribeMessage('follow')
  follow(client: Client, input: unknown): Promise<Tournament | Problem> {
    return this.answering.to({ client, name: 'follow', input }, FollowMessage, async ({ tournamentId }) => {
      const room = tournamentRoom(tournamentId.toLowerCase());
      await client.join(room);
      try {
        return await this.queries.execute(new ViewTournament(client.data.user, tournamentId));
      } catch (error) {
        await client.leave(room);
        throw error;
      }
    });
  }

  @SubscribeMessage('unfollow')
  unfollow(client: Client, input: unknown): Promise<object> {
    return this.answering.to({ client, name: 'unfollow', input }, FollowMessage, async ({ tournamentId }) => {
      await client.leave(tournamentRoom(tournamentId.toLowerCase()));
      return {};
    });
  }

  private async command(client: Client, parts: unknown[]): Promise<void> {
    const acknowledge = takeAcknowledgement(parts);
    const input = parts.length === 1 ? parts[0] : parts;
    const reply = await this.answering.to(
      { client, name: 'command', input },
      CommandMessage,
      ({ gameId, ...body }) => this.dispatcher.fromUser(client.data.user, gameId, body),
    );
    acknowledge?.(reply);
  }
}

function takeAcknowledgement(parts: unknown[]): ((reply: object) => void) | undefined {
  return typeof parts.at(-1) === 'function' ? (parts.pop() as (reply: object) => void) : undefined;
}

function refuseUnknown(name: string, ...parts: unknown[]): void {
  if (MESSAGES.includes(name)) return;
  const detail = `There is no message "${name}". Choose from: ${MESSAGES.join(', ')}.`;
  takeAcknowledgement(parts)?.(problemOf(new ProblemError(HttpStatus.NOT_FOUND, 'unknown-message', detail)));
}
