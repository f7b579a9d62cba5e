import type { CreatedTournament, NewTournament } from '@annales/client';
import { type AnyGame, diceFromSeed, prepareSetup, sidesOnOffer } from '@annales/engine';
import { HttpStatus } from '@nestjs/common';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { randomUUID } from 'node:crypto';
import type { User } from '../accounts/tokens';
import { HostedGames } from '../games/hosted-games';
import { HOUR, type Limit, RateLimits } from '../limits/rate-limits';
import { orProblem, ProblemError } from '../problems/problem';
import { Idempotency } from '../storage/idempotency';
import { FEWEST_ENTRANTS, MOST_ENTRANTS } from './bodies';
import { TournamentRecord } from './records';
import { requireRegistered } from './rights';

const NEW_TOURNAMENTS: Limit = { points: 10, duration: HOUR, what: 'new tournaments an hour' };
/** Every board has a clock, or one entrant could hold up all the others. */
const TURN_SECONDS = 5 * 60;
const TURN_LIMIT = 30;

export class CreateTournament extends Command<CreatedTournament> {
  constructor(
    readonly organiser: User,
    readonly wish: NewTournament,
    readonly key?: string,
  ) {
    super();
  }
}

@CommandHandler(CreateTournament)
export class CreateTournamentHandler implements ICommandHandler<CreateTournament> {
  constructor(
    private readonly hosted: HostedGames,
    private readonly idempotency: Idempotency,
    private readonly limits: RateLimits,
  ) {}

  async execute({ organiser, wish, key }: CreateTournament): Promise<CreatedTournament> {
    requireRegistered(organiser);
    const rules = orProblem(this.hosted.find(wish.game), HttpStatus.BAD_REQUEST);
    this.hosted.requirePlayable(rules);
    const tournament = {
      id: randomUUID(),
      organiserId: organiser.id,
      name: wish.name.trim(),
      game: rules.id,
      ...this.boardFor(rules, wish),
      size: wish.size ?? MOST_ENTRANTS,
      turnSeconds: wish.turnSeconds ?? rules.usualTurnSeconds ?? TURN_SECONDS,
      turnLimit: wish.turnLimit ?? TURN_LIMIT,
      stage: 'sign-up' as const,
    };
    await this.limits.count(NEW_TOURNAMENTS, organiser.id);
    const attempt = { key, userId: organiser.id, request: ['tournament', wish] };
    return this.idempotency.once(attempt, async ({ manager }) => {
      await manager.insert(TournamentRecord, tournament);
      return { id: tournament.id };
    });
  }

  /** A board is set up once for trial, so that none can fail to be made later. */
  private boardFor(rules: AnyGame, wish: NewTournament): Pick<TournamentRecord, 'seats' | 'options'> {
    const chosen = wish.options ?? {};
    const most = orProblem(sidesOnOffer(rules, chosen), HttpStatus.BAD_REQUEST).length;
    const seats = wish.seats ?? (this.hosted.named(rules.id).hasWaitingRooms ? most : FEWEST_ENTRANTS);
    if (seats < FEWEST_ENTRANTS || seats > most) {
      const detail = `A board of this game seats from ${FEWEST_ENTRANTS} to ${most}, not ${seats}.`;
      throw new ProblemError(HttpStatus.BAD_REQUEST, 'wrong-seat-count', detail);
    }
    const request = { sides: Array.from({ length: seats }, () => undefined), options: chosen };
    const { options } = orProblem(prepareSetup(rules, request, diceFromSeed('')), HttpStatus.BAD_REQUEST);
    return { seats, options };
  }
}
