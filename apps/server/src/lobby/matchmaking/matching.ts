import type { Matchmaking } from '@annales/client';

const FIRST_REACH = 100;
const WIDENING = { by: 50, everyMs: 15_000 };
const TAKES_ANYONE_AFTER_MS = 3 * 60_000;

export interface Room {
  readonly id: string;
  /** The same for rooms of the same game and options. */
  readonly terms: string;
  readonly userIds: readonly string[];
  readonly openSeats: number;
  readonly hasComputers: boolean;
  /** The mean of its people's ratings. Null while it is empty. */
  readonly rating: number | null;
  /** Since it was last empty. */
  readonly waitedMs: number;
}

export interface Merger {
  readonly from: Room;
  readonly to: Room;
}

/** Null if the room takes anyone. */
export function rangeOf({ rating, waitedMs }: Room): Matchmaking['range'] {
  if (rating === null || waitedMs >= TAKES_ANYONE_AFTER_MS) return null;
  const reach = FIRST_REACH + WIDENING.by * Math.floor(waitedMs / WIDENING.everyMs);
  return { from: rating - reach, to: rating + reach };
}

/** The room that the user is in already, or else the one that has waited longest of those that would take them. */
export function roomFor(rooms: readonly Room[], userId: string, rating: number): Room | undefined {
  const own = rooms.find(({ userIds }) => userIds.includes(userId));
  return own ?? longestWaitingFirst(rooms).find((room) => takes(room, rating));
}

/**
 * Two rooms to bring together. People only move to a room that has waited longer, so nobody goes to and fro, and
 * never to or from a room whose host has chosen to play with computers.
 */
export function nextMerger(rooms: readonly Room[]): Merger | undefined {
  const waiting = longestWaitingFirst(rooms).filter(
    ({ openSeats, hasComputers }) => openSeats > 0 && !hasComputers,
  );
  for (const [place, to] of waiting.entries()) {
    const from = waiting.slice(place + 1).find((other) => mayJoin(other, to));
    if (from) return { from, to };
  }
  return undefined;
}

function mayJoin({ terms, rating, userIds }: Room, to: Room): boolean {
  const hasNewcomer = userIds.some((id) => !to.userIds.includes(id));
  return terms === to.terms && rating !== null && to.rating !== null && hasNewcomer && takes(to, rating);
}

function takes(room: Room, rating: number): boolean {
  const range = rangeOf(room);
  return room.openSeats > 0 && (range === null || (rating >= range.from && rating <= range.to));
}

/** Empty rooms come last. */
function longestWaitingFirst(rooms: readonly Room[]): Room[] {
  const waitOf = ({ rating, waitedMs }: Room): number => (rating === null ? -1 : waitedMs);
  return rooms.toSorted((one, other) => waitOf(other) - waitOf(one));
}
