import type { CreatedGame, NewGame } from '@annales/client';
import { type AnyGame, diceFromSeed, findComputerPlayer, prepareSetup } from '@annales/engine';
import { findGame } from '@annales/games';
import { HttpStatus } from '@nestjs/common';
import { Command, CommandHandler, EventBus, type ICommandHandler } from '@nestjs/cqrs';
import { randomUUID } from 'node:crypto';
import type { User } from '../accounts/tokens';
import { orProblem, ProblemError } from '../problems/problem';
import { Idempotency } from '../storage/idempotency';
import type { GameAdvanced } from './news';
import type { Occupant, SeatedGame } from './seated-game';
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
    private readonly idempotency: Idempotency,
    private readonly events: EventBus,
  ) {}

  async execute({ host, wish, key }: CreateGame): Promise<CreatedGame> {
    const rules = orProblem(findGame(wish.game), HttpStatus.BAD_REQUEST);
    const seating = seatingFor(rules, wish, host);
    const news: GameAdvanced[] = [];
    const attempt = { key, userId: host.id, request: ['game', wish] };
    const reply = await this.idempotency.once(attempt, async (store) => {
      const game = { ...seating, stream: await store.createStream(rules) };
      const invitation = await insertGame(store, game);
      news.push(...(await startIfFull(store, game)));
      return { id: game.stream.id, invitation };
    });
    this.events.publishAll(news);
    return reply;
  }
}

function seatingFor(rules: AnyGame, wish: NewGame, host: User): Omit<SeatedGame, 'stream'> {
  const request = { sides: wish.seats.map(({ side }) => side), options: wish.options ?? {} };
  const setup = orProblem(prepareSetup(rules, request, diceFromSeed(randomUUID())), HttpStatus.BAD_REQUEST);
  const seats = setup.sides.map((side, place) => ({
    side,
    ...occupantFor(rules, wish.seats[place]?.player ?? 'open', host),
  }));
  if (seats.every(({ computer }) => computer !== null)) {
    const detail = 'A game needs a person: give at least one seat to "me" or leave it "open".';
    throw new ProblemError(HttpStatus.BAD_REQUEST, 'no-human-seat', detail);
  }
  return { hostId: host.id, options: setup.options, seats };
}

function occupantFor(rules: AnyGame, player: string, host: User): Omit<Occupant, 'side'> {
  if (player === 'me') return { userId: host.id, computer: null };
  if (player === 'open') return { userId: null, computer: null };
  orProblem(findComputerPlayer(rules, player), HttpStatus.BAD_REQUEST);
  return { userId: null, computer: player };
}
