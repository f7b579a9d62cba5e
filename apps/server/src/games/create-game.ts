import type { CreatedGame, NewGame } from '@annales/client';
import { type AnyGame, diceFromSeed, prepareSetup } from '@annales/engine';
import { HttpStatus, Inject } from '@nestjs/common';
import { Command, CommandHandler, EventBus, type ICommandHandler } from '@nestjs/cqrs';
import { randomUUID } from 'node:crypto';
import type { User } from '../accounts/tokens';
import { RateLimits } from '../limits/rate-limits';
import { orProblem } from '../problems/problem';
import { SETTINGS, type Settings } from '../settings';
import { Idempotency } from '../storage/idempotency';
import { HostedGames } from './hosted-games';
import { invitationLink } from './invitations';
import type { GameAdvanced } from './news';
import { NEW_TABLE, type SeatedGame, settingsWith } from './seated-game';
import { occupantFor } from './seating';
import { insertGame, startIfFull } from './writing';

export class CreateGame extends Command<CreatedGame> {
  constructor(
    readonly host: User,
    readonly wish: NewGame,
    readonly key?: string,
  ) {
    super();
  }
}

@CommandHandler(CreateGame)
export class CreateGameHandler implements ICommandHandler<CreateGame> {
  constructor(
    private readonly hosted: HostedGames,
    private readonly idempotency: Idempotency,
    private readonly events: EventBus,
    private readonly limits: RateLimits,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  async execute({ host, wish, key }: CreateGame): Promise<CreatedGame> {
    const rules = orProblem(this.hosted.find(wish.game), HttpStatus.BAD_REQUEST);
    this.hosted.requirePlayable(rules);
    const seating = seatingFor(rules, wish, host);
    await this.limits.count('newGame', host.id);
    const news: GameAdvanced[] = [];
    const attempt = { key, userId: host.id, request: ['game', wish] };
    const reply = await this.idempotency.once(attempt, async (store) => {
      const game = { ...seating, stream: await store.createStream(rules) };
      const invitation = await insertGame(store, game);
      news.push(...(await startIfFull(store, game)));
      return { id: game.stream.id, invitation };
    });
    this.events.publishAll(news);
    return { ...reply, invitationLink: invitationLink(this.settings, reply.id, reply.invitation) };
  }
}

function seatingFor(rules: AnyGame, wish: NewGame, host: User): Omit<SeatedGame, 'stream'> {
  const request = { sides: wish.seats.map(({ side }) => side), options: wish.options ?? {} };
  const setup = orProblem(prepareSetup(rules, request, diceFromSeed(randomUUID())), HttpStatus.BAD_REQUEST);
  const seats = setup.sides.map((side, place) => ({
    side,
    ...occupantFor(rules, wish.seats[place]?.player ?? 'open', host),
  }));
  const settings = settingsWith({ ...NEW_TABLE.settings, turnSeconds: rules.usualTurnSeconds }, wish);
  return { ...NEW_TABLE, hostId: host.id, options: setup.options, settings, seats };
}
