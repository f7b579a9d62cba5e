import type { MessageOf, Side } from '@annales/engine';
import { Journal } from '@annales/event-store';

/** How a game ended for one of those who began it. A `winner` may be one of several. */
export interface Finisher {
  readonly playerId: string;
  readonly side: Side;
  readonly ending: 'winner' | 'loser' | 'leaver';
}

export interface GameFinished {
  readonly gameId: string;
  readonly game: string;
  readonly endedAt: string;
  /** In the order of play. */
  readonly players: readonly Finisher[];
}

export type LeagueEvent = MessageOf<{
  GameFinished: GameFinished;
  /** Their account is deleted. */
  PlayerRetired: { readonly playerId: string };
}>;

/** It holds what happened, and no rating. It can never be changed, so it holds no name or user id either. */
export const LEAGUE = new Journal<LeagueEvent>('00000000-0000-4000-8000-000000000001', 'league');
