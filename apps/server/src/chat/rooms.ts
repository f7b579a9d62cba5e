import { HttpStatus } from '@nestjs/common';
import { isUUID } from 'class-validator';
import { ProblemError } from '../problems/problem';

/** How a room is stored: the ids of its two people in order, or none for the room of the whole game. */
export type Pair = readonly string[];

export const EVERYONE = 'all';

/** Every pair that a user can name has that user in it, so nobody can name a room of other people. */
export function pairOf(userId: string, room: string): Pair {
  if (room === EVERYONE) return [];
  if (!isUUID(room, 'loose') || room.toLowerCase() === userId) throw noSuchRoom();
  return [userId, room.toLowerCase()].sort();
}

export function roomOf(userId: string, pair: Pair): string {
  return pair.find((id) => id !== userId) ?? EVERYONE;
}

export function noSuchRoom(): ProblemError {
  const detail = `A room is "${EVERYONE}", or the id of another player in this game.`;
  return new ProblemError(HttpStatus.NOT_FOUND, 'room-not-found', detail);
}
