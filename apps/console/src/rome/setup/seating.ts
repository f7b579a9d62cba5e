import { FACTIONS } from '@annales/rome';

export const PLAYER_NAMES = {
  me: 'Human',
  easy: 'Easy',
  normal: 'Normal',
  hard: 'Hard',
  random: 'Random',
  nobody: 'Nobody',
} as const;

export type Player = keyof typeof PLAYER_NAMES;
export type Rival = Exclude<Player, 'me'>;
export type Company = 'alone' | 'hot-seat' | 'watch';

export interface Seating {
  readonly side: string;
  readonly player: Player;
}

export interface Lineup {
  /** Every faction, played or not, in the order of play. */
  readonly seats: readonly Seating[];
  readonly company: Company;
  /** Who takes over a faction that a human gives up. */
  readonly rivals: Rival;
}

const USUAL_FACTION = 'romans';

export const USUAL_LINEUP: Lineup = {
  seats: FACTIONS.map(({ id }) => ({ side: id, player: id === USUAL_FACTION ? 'me' : 'normal' })),
  company: 'alone',
  rivals: 'normal',
};

export function humansIn({ seats }: Lineup): string[] {
  return seats.filter(({ player }) => player === 'me').map(({ side }) => side);
}

/** Humans play first, so that a campaign opens on their turn. */
function withHumans(lineup: Lineup, humans: readonly string[]): Lineup {
  const others = lineup.seats
    .filter(({ side }) => !humans.includes(side))
    .map(({ side, player }) => ({ side, player: player === 'me' ? lineup.rivals : player }));
  return { ...lineup, seats: [...humans.map((side): Seating => ({ side, player: 'me' })), ...others] };
}

/** In a hot seat the faction joins the humans, or leaves them. Otherwise it becomes the only one. */
export function withChosen(lineup: Lineup, side: string): Lineup {
  if (lineup.company !== 'hot-seat') return withHumans({ ...lineup, company: 'alone' }, [side]);
  const humans = humansIn(lineup);
  return withHumans(
    lineup,
    humans.includes(side) ? humans.filter((other) => other !== side) : [...humans, side],
  );
}

export function withCompany(lineup: Lineup, company: Company): Lineup {
  const [first = USUAL_FACTION, ...others] = humansIn(lineup);
  return withHumans(
    { ...lineup, company },
    { alone: [first], 'hot-seat': [first, ...others], watch: [] }[company],
  );
}

export function withRivals(lineup: Lineup, rivals: Rival): Lineup {
  const seats = lineup.seats.map((seat) => (seat.player === 'me' ? seat : { ...seat, player: rivals }));
  return { ...lineup, seats, rivals };
}

export function withSeats(lineup: Lineup, seats: readonly Seating[]): Lineup {
  const { length } = humansIn({ ...lineup, seats });
  return { ...lineup, seats, company: (['watch', 'alone'] as const)[length] ?? 'hot-seat' };
}

export function movedUp(seats: readonly Seating[], seat: Seating): Seating[] {
  const place = seats.indexOf(seat);
  return seats.toSpliced(place, 1).toSpliced(Math.max(0, place - 1), 0, seat);
}
