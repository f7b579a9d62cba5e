import { diceFromSeed, shuffle } from '@annales/engine';
import { type Goal, GOALS, type ResolverName, rome } from '@annales/rome';
import type { Match } from './play';

/** What a set of matches has in common. */
export interface Series {
  readonly seed: string;
  readonly resolver: ResolverName;
}

function dealSeats(seed: string, players: readonly string[]): Match['seats'] {
  const sides = shuffle(diceFromSeed(`${seed}/sides`), rome.sides);
  return players.map((player, seat) => ({ side: sides[seat] ?? '', player }));
}

function goalInTurn(goals: readonly Goal[], game: number): Goal | 'drawn' {
  return goals[game % goals.length] ?? 'drawn';
}

/** Each deal is played twice, with the seats swapped, unless the players are the same. */
export function duels(
  { seed, resolver }: Series,
  [one, other]: readonly [string, string],
  games: number,
  goals = GOALS,
): Match[] {
  return Array.from({ length: games }, (_, game) => {
    const deal = one === other ? game : Math.floor(game / 2);
    const dealSeed = `${seed}/duel/${deal}`;
    return {
      seed: dealSeed,
      options: { start: 'dealt', resolver, goal: goalInTurn(goals, deal) },
      seats: dealSeats(dealSeed, game % 2 === 0 ? [one, other] : [other, one]),
    };
  });
}

/** All sixteen factions from the historical start, in a shuffled order of play, with each goal in turn. */
export function campaigns({ seed, resolver }: Series, player: string, games: number): Match[] {
  const players = rome.sides.map(() => player);
  return Array.from({ length: games }, (_, game) => ({
    seed: `${seed}/campaign/${game}`,
    options: { start: 'historical', resolver, goal: goalInTurn(GOALS, game) },
    seats: dealSeats(`${seed}/campaign/${game}`, players),
  }));
}
