import { FACTIONS } from '@annales/rome';
import { OPEN_SEAT } from '../../online/wording';

export const PLAYER_NAMES = {
  me: 'Human',
  open: OPEN_SEAT,
  easy: 'Easy',
  normal: 'Normal',
  hard: 'Hard',
  random: 'Random',
  nobody: 'Nobody',
} as const;

export type Player = keyof typeof PLAYER_NAMES;
export type Rival = Exclude<Player, 'me' | 'open'>;
export type Company = 'alone' | 'hot-seat' | 'online' | 'watch';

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

/** The factions kept for friends who play online. */
export function friendsIn({ seats }: Lineup): string[] {
  return seats.filter(({ player }) => player === 'open').map(({ side }) => side);
}

export function isRival(player: Player): player is Rival {
  return player !== 'me' && player !== 'open';
}

/** People play first, so that a campaign opens on their turn. */
function withPeople(lineup: Lineup, humans: readonly string[], friends: readonly string[] = []): Lineup {
  const people = [
    ...humans.map((side): Seating => ({ side, player: 'me' })),
    ...friends.map((side): Seating => ({ side, player: 'open' })),
  ];
  const others = lineup.seats
    .filter(({ side }) => !humans.includes(side) && !friends.includes(side))
    .map(({ side, player }) => ({ side, player: isRival(player) ? player : lineup.rivals }));
  return { ...lineup, seats: [...people, ...others] };
}

function without(sides: readonly string[], side: string): string[] {
  return sides.filter((other) => other !== side);
}

function toggled(sides: readonly string[], side: string): string[] {
  return sides.includes(side) ? without(sides, side) : [...sides, side];
}

/**
 * In a hot seat the faction joins the humans, or leaves them. Online it joins or leaves the friends, unless
 * it is the host's own or the host has none. Otherwise it becomes the only one.
 */
export function withChosen(lineup: Lineup, side: string): Lineup {
  const [humans, friends] = [humansIn(lineup), friendsIn(lineup)];
  if (lineup.company === 'hot-seat') return withPeople(lineup, toggled(humans, side));
  if (lineup.company !== 'online') return withPeople({ ...lineup, company: 'alone' }, [side]);
  return humans.length === 0 || humans.includes(side)
    ? withPeople(lineup, toggled(humans, side), without(friends, side))
    : withPeople(lineup, humans, toggled(friends, side));
}

export function withCompany(lineup: Lineup, company: Company): Lineup {
  const [first = USUAL_FACTION, ...others] = [...humansIn(lineup), ...friendsIn(lineup)];
  const changed = { ...lineup, company };
  if (company !== 'online')
    return withPeople(changed, { alone: [first], 'hot-seat': [first, ...others], watch: [] }[company]);
  const sides = lineup.seats.map(({ side }) => side);
  return withPeople(changed, [first], others.length > 0 ? others : without(sides, first).slice(0, 1));
}

export function withRivals(lineup: Lineup, rivals: Rival): Lineup {
  const seats = lineup.seats.map((seat) => (isRival(seat.player) ? { ...seat, player: rivals } : seat));
  return { ...lineup, seats, rivals };
}

export function withSeats(lineup: Lineup, seats: readonly Seating[]): Lineup {
  const changed = { ...lineup, seats };
  if (friendsIn(changed).length > 0) return { ...changed, company: 'online' };
  return { ...changed, company: (['watch', 'alone'] as const)[humansIn(changed).length] ?? 'hot-seat' };
}

export function movedUp(seats: readonly Seating[], seat: Seating): Seating[] {
  const place = seats.indexOf(seat);
  return seats.toSpliced(place, 1).toSpliced(Math.max(0, place - 1), 0, seat);
}
