import { type Colour, COLOURS, TERRITORIES } from '@annales/territorium';
import type { Comparison } from '../benchmark';
import { median } from '../median';
import { shareOf } from '../share';
import { dealSeats, MOST_TURNS, type Seat, STYLES, Table } from './table';

const GAMES = 1000;

interface Result {
  readonly seats: readonly Seat[];
  readonly winner: Seat | undefined;
  readonly turns: number;
}

/** Three-way games between the three styles, each on a new map of the usual size. */
export function measureBalance(seed: string): Comparison[] {
  const results = Array.from({ length: GAMES }, (_, game) => play(`${seed}/${game}`));
  return [
    ...STYLES.map((style) =>
      shareOf(`games that ${style} wins`, results, ({ winner }) => winner?.style === style, {
        atLeast: 0.15,
      }),
    ),
    ...COLOURS.map((colour) => winsOf(colour, results)),
    shareOf('games that the first seat wins', results, ({ seats, winner }) => winner === seats[0], {}),
    shareOf(`games that end within ${MOST_TURNS} turns`, results, ({ winner }) => winner !== undefined, {
      atLeast: 0.95,
    }),
    lengthOf(results),
  ];
}

function play(seed: string): Result {
  const { seats, war } = new Table(dealSeats(seed, STYLES), TERRITORIES.usual, seed).playThrough(MOST_TURNS);
  return { seats, winner: seats.find(({ side }) => side === war.winner), turns: war.turn };
}

function winsOf(colour: Colour, results: readonly Result[]): Comparison {
  const played = results.filter(({ seats }) => seats.some(({ side }) => side === colour));
  return {
    name: `wins of ${colour}`,
    unit: 'games',
    subject: { label: 'won', value: played.filter(({ winner }) => winner?.side === colour).length },
    baseline: { label: 'its fair share', value: played.length / STYLES.length },
    atLeast: 0.5,
    atMost: 1.5,
  };
}

function lengthOf(results: readonly Result[]): Comparison {
  return {
    name: 'length of a game',
    unit: 'turns',
    subject: { label: 'median', value: median(results.map(({ turns }) => turns)) },
    baseline: { label: 'stopped at', value: MOST_TURNS },
  };
}
