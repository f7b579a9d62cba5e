import { EventStore } from '@annales/event-store';
import { Injectable } from '@nestjs/common';
import { EventBus } from '@nestjs/cqrs';
import { IsNull } from 'typeorm';
import { HostedGames } from '../games/hosted-games';
import { makeBoard, type Pairing } from './make-board';
import { TournamentChanged } from './news';
import { boardsOf, entrantsOf, findTournament, lockTournament, placesAt } from './reading';
import { BoardRecord, TournamentRecord } from './records';
import { Seeding } from './seeding';
import { Umpire } from './umpire';

/** Takes a tournament as far as it can go. Each step is its own transaction, and acts once however often it is tried. */
@Injectable()
export class Rounds {
  constructor(
    private readonly store: EventStore,
    private readonly hosted: HostedGames,
    private readonly seeding: Seeding,
    private readonly umpire: Umpire,
    private readonly events: EventBus,
  ) {}

  /** @param gameId is the one game that has changed, if that is known. */
  async advance(tournamentId: string, gameId?: string): Promise<void> {
    await this.seeding.draw(tournamentId);
    for (const pairing of await this.undecided(tournamentId)) {
      const playing = pairing.board.gameId;
      if (playing !== null && playing === (gameId ?? playing)) await this.decide(pairing, playing);
    }
    // A bye can fill a later board at once.
    while (await this.makeBoards(tournamentId));
    await this.finish(tournamentId);
  }

  /** The boards whose entrants are all known, and whose winner is not. */
  private async undecided(tournamentId: string): Promise<Pairing[]> {
    const { manager } = this.store;
    const tournament = await findTournament(manager, tournamentId);
    const { rules } = this.hosted.named(tournament.game);
    const boards = await boardsOf(manager, tournamentId);
    const everyone = await entrantsOf(manager, tournamentId);
    return boards.flatMap((board) => {
      const places = placesAt(board, boards, tournament.seats);
      if (board.winner !== null || places.includes(null)) return [];
      const entrants = everyone.filter(({ seed }) => places.includes(seed));
      return [{ rules, tournament, board, entrants, isFinal: board === boards.at(-1) }];
    });
  }

  private async decide(pairing: Pairing, gameId: string): Promise<void> {
    if (await this.umpire.decide(pairing, gameId))
      this.events.publish(new TournamentChanged(pairing.tournament.id));
  }

  /** False if there were none to make. */
  private async makeBoards(tournamentId: string): Promise<boolean> {
    const due = (await this.undecided(tournamentId)).filter(({ board }) => board.gameId === null);
    for (const pairing of due) this.events.publishAll(await this.makeOnce(pairing));
    if (due.length > 0) this.events.publish(new TournamentChanged(tournamentId));
    return due.length > 0;
  }

  private makeOnce(pairing: Pairing): Promise<object[]> {
    const { tournamentId, round, number } = pairing.board;
    const unmade = { tournamentId, round, number, gameId: IsNull(), winner: IsNull() };
    return this.store.transaction(async (store) => {
      await lockTournament(store.manager, tournamentId);
      return (await store.manager.existsBy(BoardRecord, unmade)) ? makeBoard(store, pairing) : [];
    });
  }

  private async finish(tournamentId: string): Promise<void> {
    const { manager } = this.store;
    if (await manager.existsBy(BoardRecord, { tournamentId, winner: IsNull() })) return;
    await manager.update(TournamentRecord, { id: tournamentId, stage: 'running' }, { stage: 'finished' });
    this.events.publish(new TournamentChanged(tournamentId));
  }
}
