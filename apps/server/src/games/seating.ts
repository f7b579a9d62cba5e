import type { Seating } from '@annales/client';
import { type AnyGame, findComputerPlayer } from '@annales/engine';
import { HttpStatus } from '@nestjs/common';
import type { User } from '../accounts/tokens';
import { orProblem, ProblemError } from '../problems/problem';
import type { Occupant, SeatedGame } from './seated-game';

export function occupantFor(rules: AnyGame, player: string, host: User): Omit<Occupant, 'side'> {
  if (player === 'me') return { userId: host.id, computer: null };
  if (player === 'open') return { userId: null, computer: null };
  orProblem(findComputerPlayer(rules, player), HttpStatus.BAD_REQUEST);
  return { userId: null, computer: player };
}

/** New occupants for a game's seats, which keep their order of play. */
export function reseated({ stream, seats }: SeatedGame, seating: Seating, host: User): Occupant[] {
  const sides = seats.map(({ side }) => side);
  const stranger = seating.find(({ side }) => !sides.includes(side));
  if (stranger) {
    throw badSeating('unknown-side', `No seat here plays "${stranger.side}". Name: ${sides.join(', ')}.`);
  }
  return sides.map((side) => {
    const [seat, rival] = seating.filter((wish) => wish.side === side);
    if (!seat) throw badSeating('wrong-seat-count', `Say who is to play "${side}".`);
    if (rival) throw badSeating('side-taken', `Two seats both play "${side}".`);
    return { side, ...occupantFor(stream.rules, seat.player, host) };
  });
}

function badSeating(code: string, detail: string): ProblemError {
  return new ProblemError(HttpStatus.BAD_REQUEST, code, detail);
}
