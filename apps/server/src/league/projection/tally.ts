import type { Result, Standing } from '@annales/client';
import type { Numbered } from '@annales/event-store';
import { ratingChanges, STARTING_RATING } from '../elo';
import type { Finisher, GameFinished, LeagueEvent } from '../stream';

export const LEAST_GAMES_FOR_WIN_RATE = 5;
const THOUSANDTHS = 1000;

export interface StandingRow extends Standing {
  readonly playerId: string;
  readonly game: string;
  /** Has a place on the leaderboards, as all do until they retire. */
  readonly listed: boolean;
}

export interface HistoryRow extends Pick<GameFinished, 'game' | 'gameId' | 'endedAt'> {
  readonly version: number;
  readonly playerId: string;
  readonly side: string;
  readonly players: number;
  readonly result: Result;
  readonly change: number;
  readonly rating: number;
}

const UNRATED: Standing = { rating: STARTING_RATING, games: 0, wins: 0, draws: 0, winRate: null };

/** Folds the league's events into standings. It must start with those of all the players that the events name. */
export class Tally {
  /** By player, and then by game. */
  private readonly careers = new Map<string, Map<string, StandingRow>>();
  private readonly retired: Set<string>;

  constructor(standings: readonly StandingRow[] = [], retirees: readonly string[] = []) {
    for (const standing of standings) this.put(standing);
    this.retired = new Set(retirees);
  }

  get standings(): StandingRow[] {
    return [...this.careers.values()].flatMap((careers) => [...careers.values()]);
  }

  get retirees(): string[] {
    return [...this.retired];
  }

  /** Returns what the events add to the players' histories. */
  fold(events: readonly Numbered<LeagueEvent>[]): HistoryRow[] {
    const history: HistoryRow[] = [];
    for (const event of events) {
      if (event.type === 'PlayerRetired') this.retire(event.data.playerId);
      else history.push(...this.rate(event.version, event.data));
    }
    return history;
  }

  private retire(playerId: string): void {
    this.retired.add(playerId);
    for (const standing of this.careers.get(playerId)?.values() ?? [])
      this.put({ ...standing, listed: false });
  }

  private rate(version: number, { players, ...finished }: GameFinished): HistoryRow[] {
    const scorers = scorersAmong(players);
    const field = players.map((player) => ({
      player,
      before: this.standingOf(player.playerId, finished.game),
    }));
    const changes = ratingChanges(
      field.map(({ player, before }) => ({ rating: before.rating, scores: scorers.includes(player) })),
    );
    return field.map(({ player, before }, place) => {
      const { playerId, side } = player;
      const result = resultOf(player, scorers);
      const change = changes[place] ?? 0;
      const after = afterGame(before, result, change);
      this.put(after);
      return {
        ...finished,
        version,
        playerId,
        side,
        players: players.length,
        result,
        change,
        rating: after.rating,
      };
    });
  }

  private standingOf(playerId: string, game: string): StandingRow {
    const known = this.careers.get(playerId)?.get(game);
    return known ?? { ...UNRATED, playerId, game, listed: !this.retired.has(playerId) };
  }

  private put(standing: StandingRow): void {
    const careers = this.careers.get(standing.playerId) ?? new Map<string, StandingRow>();
    this.careers.set(standing.playerId, careers.set(standing.game, standing));
  }
}

/** The winners who stayed. If there are none, as when a stand-in wins, then all who stayed. */
function scorersAmong(players: readonly Finisher[]): Finisher[] {
  const winners = players.filter(({ ending }) => ending === 'winner');
  return winners.length > 0 ? winners : players.filter(({ ending }) => ending !== 'leaver');
}

function resultOf(player: Finisher, scorers: readonly Finisher[]): Result {
  if (player.ending === 'leaver') return 'left';
  if (!scorers.includes(player)) return 'lost';
  return scorers.length === 1 ? 'won' : 'drew';
}

function afterGame(before: StandingRow, result: Result, change: number): StandingRow {
  const games = before.games + 1;
  const wins = before.wins + (result === 'won' ? 1 : 0);
  const draws = before.draws + (result === 'drew' ? 1 : 0);
  const winRate = games < LEAST_GAMES_FOR_WIN_RATE ? null : Math.round((THOUSANDTHS * wins) / games);
  return { ...before, rating: before.rating + change, games, wins, draws, winRate };
}
