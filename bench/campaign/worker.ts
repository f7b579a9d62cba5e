import { playerNamed } from './entrants';
import { type Match, play, type Result } from './play';

export default function playMatch(match: Match): Result {
  return play(match, playerNamed);
}
